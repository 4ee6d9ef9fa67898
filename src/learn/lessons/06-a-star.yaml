name: a-star
title: A* adds the two
about: Take the lowest f = g + h
pages:
  - board:
      map: |
        #S.....
        ....#.G
        ...#...
        .......
    say: >-
      Add g, the cost so far, to h, the estimate of the rest. The sum is *f*: an estimate of the
      whole path through that cell. Each cell now shows its f, above its g and its h.
    task: take
    count: 0
    asks: [f]
    then: A step towards G adds to g what it takes from h, so f stays the same.
  - say: >-
      The search that takes the open cell with the lowest f is *A**, said "A star". That one rule
      is all there is to it. This is the map that fooled greedy search.
    task: take
    count: 2
    asks: [f]
    then: A step away from G adds to both g and h. Its f goes up, so that cell has to wait.
  - say: Now finish the search. Go by f alone.
    task: solve
    then: >-
      A* found the shortest path, of cost {cost}, and took {taken} cells. Dijkstra's search finds it
      too, but takes {dijkstra}.
