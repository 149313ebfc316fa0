check_swap:
  - sentences: ["no {food}"]
    arguments: {lacking: "true"}
    when: [cooking, asked, swap offered]
    strict: true
  - sentences:
      - "(does|has) that (have|got|contain) [any] {food} [in it|in]"
      - "[is there|are there|there is|there are] (any|no) {food} in (that|there)"
      - "(is|are) there {food} in that"
      - "(is that|that is) {food} free"
    when: [cooking, asked, swap offered]
    strict: true
