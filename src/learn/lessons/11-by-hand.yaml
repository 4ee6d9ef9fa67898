name: by-hand
title: A whole search by hand
about: All of it, on a new map each time
pages:
  - board: {}
    say: >-
      This map is new, and every number is yours to work out. A step costs {straight}, g is the
      parent's g plus the step, h is the columns plus the rows to G, and f is g plus h.
    task: solve
    asks: [g, h, f, parent]
    then: >-
      You have done A* by hand: {taken} cells taken, and a shortest path of cost {cost}. For more
      practice, open this lesson again, or pick a start and a goal on any map and press z.
