name: your-own
title: Write your own
about: A program, and how to test it
pages:
  - board:
      map: |
        ......
        .S.#..
        ...#.G
        ......
    skip: 4
    say: >-
      The code on the right is the whole program, in any language. It needs a table of each cell's
      g and parent, and a way to keep the open cells.
    task:
      choose:
        question: Which of the open cells does it need, each time round the loop?
        options:
          - text: The oldest
            but: That would be breadth-first search. Read the line that takes a cell.
          - text: The newest
            but: That would follow one way until it is stuck. Read the line that takes a cell.
          - text: The lowest f
    then: >-
      A *priority queue* hands out the lowest first. Python has heapq, Java has PriorityQueue, and
      Rust has BinaryHeap.
  - say: When an open cell gets a lower g, most programs just put it in the queue a second time.
    task:
      choose:
        question: Its old copy comes out of the queue later. What should the program do?
        options:
          - text: Skip it, as it is closed
          - text: Take it again
            but: The cheaper copy came out first and closed the cell, so there is nothing more to do.
    then: So begin each round by skipping a cell that is closed already.
  - skip: 99
    say: Suppose that you have written it, and it finds this path.
    task:
      choose:
        question: Does that show that it is right?
        options:
          - text: Yes, this is the shortest
            but: The naive search gets many maps right too. A bug may show on only a few.
          - text: No, it needs more maps
    then: >-
      In a shell, *pathlight judge solver.py* tries your search on many maps, and names its bugs.
      *pathlight judge --help* says how to do that in other languages.
