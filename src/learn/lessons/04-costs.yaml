name: costs
title: What a step costs
about: Mud, and the cost so far
pages:
  - board:
      algorithm: dijkstra
      map: |
        ......
        S.43.G
        ##44##
    shows: map
    say: >-
      Some ground is slow, like mud. A step *costs* {straight} on plain ground, but {ground 2,1} into
      a cell marked ×{ground 2,1}. From now on, the shortest path means the one that costs least.
    task: walk
    then: >-
      Going round costs {shortest}. Straight through the mud is fewer steps but costs more, so
      counting steps is no longer enough.
  - say: >-
      The number in each cell is now its *g*: the cost of the way there from S. A neighbour's g is
      its parent's g plus the cost of the step. *Dijkstra's search* takes the open cell with the
      lowest g.
    task: take
    count: 3
    asks: [g]
    then: The mud at 2,1 is open, but with g {g 2,1} it has to wait for all the cheaper cells.
  - say: Go on to the end. Always take the lowest g, even if it leads away from G.
    task: take
    then: >-
      The cheapest cell always goes first, so the path is the shortest, at {cost}. But this search
      has no idea where G is, and spreads every way.
