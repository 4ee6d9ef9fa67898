name: breadth-first
title: Breadth-first search
about: Spread out, a ring at a time
pages:
  - board:
      algorithm: bfs
      map: |
        ...#..
        .S.#.G
        #.....
    shows: cells
    say: >-
      A computer cannot see the way, so it *searches*, one cell at a time. A cell that it has found
      is *open*, and has a number: its steps from S. To *take* an open cell is to open its new
      neighbours and mark it *closed*, or done.
    task: run
    count: 2
    then: A closed cell is never taken again, so the search cannot go round in circles.
  - shows: cells
    say: >-
      *Breadth-first search* takes the open cell that has waited longest, which always has the
      lowest number. Now you are the search. When several cells *tie*, any of them will do.
    task: take
    count: 5
    then: The search spreads like a ripple. It finishes each ring of cells before it begins the next.
  - shows: cells
    say: The search goes on like this until it takes the goal.
    task: run
    then: >-
      It took {taken} cells, and reached G in {cost} steps. No path can be shorter, or G would have
      been in an earlier ring.
