rules:
  have: "<i> (have|have got|got|only have|have only got|bought) [about|around]"
  will_do: "(is|will|would) (that|it|this) [be] (enough|plenty)|(will|would|does) that do"
  used: "<i> [have] [just] (put in|put|added|used|did|poured in|tipped in|threw in)"

have_enough:
  - sentences: ["<have> {supply} [left] <will_do>", "(is|are|will|would) {supply} [be] enough [for (this|it)]",
      "what if <i> (only have|have only [got]) {supply}"]
    when: [cooking]

wrong_amount:
  - sentences:
      - "[oops|whoops|oh no] <used> {supply} [in] (by (mistake|accident)|(instead of|rather than|not) (a|an|one|two|three|half|1|2|3) [{anything}])"
      - "[oops|whoops|oh no] <i> [have] accidentally (put in|put|added|used) {supply} [in]"
      - "(oops|whoops|oh no) <used> {supply} [in]"
    when: [cooking]
