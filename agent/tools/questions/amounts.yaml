how_much:
  - sentences:
      - "how (much|many) [of] [<the>] [{ingredient}] [(<should> <i> (need|use|add|put in)|was (it|that)|is (it|that)|goes in|go in)] [again]"
    when: [cooking]
    likely: [how much]
