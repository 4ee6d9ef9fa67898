name: too-high
title: An estimate that is too high
about: The one promise that h has to keep
pages:
  - board:
      weight: 3
      map: |
        ......
        S.33.G
        #####.
    say: >-
      A larger h pulls the search harder towards G. Here every h is multiplied by {weight}. Take
      the lowest f, as always.
    task: take
    then: That was quick, with only {taken} cells taken. But this path costs {cost}, and the shortest costs {shortest}.
  - say: The shortest path goes by 1,0, which is still open with h {h 1,0}. The true cost from there to G is {left 1,0}.
    task:
      choose:
        question: Why was 1,0 never taken?
        options:
          - text: Its g was too high
            but: Its g of {g 1,0} is exactly what it costs to get there. Look at its h.
          - text: Its h was too high
          - text: It lost a tie
            but: Its f is {f 1,0}, and no cell that was taken had so high an f.
    then: >-
      An h that is too high hides a good way. An h that is never above the true cost is called
      *admissible*.
  - board:
      map: |
        ......
        S.33.G
        #####.
    say: This is the same map with the usual h, which is admissible. Walls and mud can only add to the true cost.
    task: take
    then: >-
      It took {taken} cells this time, and the path is the shortest, at {cost}. With the usual h,
      A* always finds a shortest path.
