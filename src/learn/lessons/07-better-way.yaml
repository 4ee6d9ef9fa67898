name: better-way
title: A better way to an open cell
about: Diagonal steps, and a change of parent
pages:
  - board:
      diagonals: true
      map: |
        ......
        ..#...
        ..##.G
        S##...
    say: >-
      Now a step may also be *diagonal*, even past a wall's corner. A straight step costs {straight},
      and a diagonal one {diagonal}. For h, ignore walls, go diagonally until level with G, and then
      straight: from S that is {working 0,3}.
    task: take
    count: 0
    asks: [g, h]
    then: With diagonal steps, there are often two ways to a cell that cost different amounts.
  - say: >-
      The first way that is found to a cell may not be the cheapest. So when a neighbour is open
      already, A* compares the new way with the old. Keep an eye on 0,1.
    task: watch
    count: 2
    then: The g of 0,1 fell to {g 0,1}, its f fell with it, and its arrow turned to the new parent.
  - say: Your turn. An open cell changes its parent only if the new way is cheaper.
    task: take
    count: 2
    asks: [g, parent]
    then: Forgetting this comparison is a common bug. The search still finds a path, but not always the shortest.
  - say: Finish the search, and pathlight will do the sums.
    task: take
    then: That is the shortest path, of cost {cost}.
