name: naive
title: The bug in many tutorials
about: A g that is never added up
pages:
  - board:
      algorithm: naive
      map: |
        .......
        S.222.G
        ######.
    say: >-
      A lot of A* code on the web has a bug, and so has the code on the right. Step through it,
      and watch the g of each cell.
    task: run
    count: 4
    then: Something is wrong with the cells in the mud.
  - say: The way from S to 4,1 goes through all the mud, and yet its g is only {g 4,1}.
    task:
      choose:
        question: What is the bug?
        options:
          - text: h is too high
            but: Count the columns to G, and you will find that each h is right. Look at how g is set.
          - text: g is not added up
          - text: It takes the wrong f
            but: It does take the lowest f. The fault is in a number that f is made from.
    then: It sets g to the cost of the last step alone, and forgets to add the parent's g.
  - say: With no memory of what it has spent, this is little better than greedy search.
    task: run
    then: >-
      Its path costs {cost}, and the shortest costs {shortest}. It looks fine, so the bug is easy to
      miss. pathlight calls this search *naive*.
  - board:
      map: |
        .......
        S.222.G
        ######.
    say: Now put it right. Each g is the parent's g plus the step.
    task: take
    count: 2
    asks: [g]
    then: Now the mud adds up, and the f of {f 3,1} at 3,1 is no better than that of the way round.
