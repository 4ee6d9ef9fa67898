name: estimate
title: The estimate h
about: Head for the goal, and see it go wrong
pages:
  - board: &board
      algorithm: greedy
      map: |
        #S.....
        ....#.G
        ...#...
        .......
    shows: cells
    say: >-
      To head the right way, a search needs an *estimate* of the cost that is left, called *h*.
      Here h is how many columns away G is, plus how many rows, as if there were no walls. For S
      that is {working 1,0}.
    task: take
    count: 0
    asks: [h]
    then: An h is quick to work out, because it never looks at what is in the way.
  - say: >-
      *Greedy search* takes the open cell with the lowest h, which is the one that looks nearest
      to G. The number in each cell is now its h.
    task: take
    count: 2
    asks: [h]
    then: Greedy search runs straight at the goal. It can be very quick.
  - board: *board
    say: Here it is again from the start, and this time the computer takes the cells. Watch it meet the wall.
    task: run
    then: It took only {taken} cells, and found a path that costs {cost}. Is that the shortest?
  - shows: map
    say: The path that greedy search found costs {cost}. You can do better.
    task: walk
    then: >-
      Yours costs {shortest}. Greedy search looks only at what is left, and never at what it has
      spent, so it does not notice a detour.
