name: stopping
title: When to stop
about: Taking the goal, or finding no path
pages:
  - board:
      diagonals: true
      goal_cost: 3
      map: |
        S..#
        ...#
        #.G#
    skip: 2
    say: >-
      Here G lies in mud, so a step into it costs {ground 2,2} times as much. A* has taken {taken}
      cells and has just opened G, with g {g 2,2}.
    task:
      choose:
        question: Can the search stop now?
        options:
          - text: Yes, it has a path
            but: It has a path, but other open cells have a lower f and may lead to a cheaper one.
          - text: No, not yet
    then: A* stops when it takes the goal, and not when it first sees it.
  - say: Go on, and keep an eye on the goal's g, which is {g 2,2} now.
    task: take
    then: >-
      A straight step into the mud was cheaper, and the path costs {cost}. Once G has the lowest f,
      no other way can beat it.
  - board:
      diagonals: true
      map: |
        S..#..
        ..##.G
        .##...
        ##....
    say: Here is another map. Take cells for as long as you can.
    task: take
    then: No cell is open, so there is nothing left to take.
  - say: Every cell that can be reached from S is closed, and G was never opened.
    task:
      choose:
        question: What should the search do?
        options:
          - text: Begin again
            but: It would take the same cells, and end in the same place.
          - text: Take a closed cell
            but: The neighbours of a closed cell have all been tried, so that finds nothing new.
          - text: Say there is no path
    then: A search ends in one of two ways. It takes the goal, or it runs out of open cells.
