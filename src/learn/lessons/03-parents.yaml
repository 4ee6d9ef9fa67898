name: parents
title: Parents and the path
about: How a search remembers the way
pages:
  - board:
      algorithm: bfs
      map: |
        ..#...
        .S#.#G
        ....#.
    say: >-
      To remember the way, each cell points an arrow at its *parent*: the cell that opened it. On
      the right is the whole search as *code*, with the running line marked.
    task: watch
    count: 2
    then: Every cell but S gets one parent, so the arrows always lead back to S.
  - skip: 99
    say: >-
      The search has run on, and has just taken G. It has no path yet, only arrows. Following them
      gives the path, backwards.
    task: follow
    then: Turn that list round, and it is the path from S to G, of {cost} steps.
  - say: The cell 0,0 has a parent too, but it is not on the path.
    task:
      choose:
        question: Why follow the arrows from G, and not from S?
        options:
          - text: It is quicker
            but: The path is just as long either way. Try to leave S by an arrow.
          - text: A cell has only one parent
          - text: Either way works
            but: S has no arrow, and several cells point at it. Which would you follow?
    then: >-
      Going back, there is never a choice to make. Every search in these lessons finds its path
      like this.
