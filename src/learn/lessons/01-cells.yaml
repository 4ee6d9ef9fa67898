name: cells
title: Cells and moves
about: What a map is, and what a path is
pages:
  - board:
      map: |
        S..#...
        .#.#.#.
        .#...#G
        ...#...
    shows: map
    say: >-
      This map is a grid of *cells*. S is the *start* and G is the *goal*. These lessons show how
      a computer finds the best way from one to the other.
    task: { find: "6,2" }
    then: A cell is named by its column and then its row, so the goal is {goal}.
  - shows: map
    say: The columns are numbered along the top, and the rows down the left. Both count from zero.
    task: { find: "4,1" }
    then: The column always comes first.
  - shows: map
    say: >-
      A *step* goes one cell up, down, left or right, but never into a *wall*. The cells that are
      one step away from a cell are its *neighbours*.
    task: { neighbours: "2,2" }
    then: Those are all of them, because 1,2 is a wall.
  - shows: map
    say: A *path* is a chain of steps from S to G. The best one here is the one with the fewest steps.
    task: walk
    then: >-
      That is a *shortest path*, of {shortest} steps. You found it by eye. A computer needs a rule,
      which is the next lesson.
