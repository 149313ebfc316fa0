rules:
  pantry: "[the|my|our] (pantry|cupboard|cupboards|larder|fridge|freezer|kitchen|house)"
  store: "[the|my|our] (pantry|larder)"
  here: "in (<pantry>)|at home|in stock|left"
  lost: "used|used up|(threw|thrown|chucked) (out|away)|binned|chucked|tossed"
  have: "have|have got|got"

stock_pantry:
  - sentences:
      - "[remember [that]] (i|we) [also|still|already] (<have>|have (also|still|already) got) {items} [<here>|from the (garden|allotment|market)] [too|as well]"
      - "there (is|are) [still] {items} (<here>)"
    strict: true
  - sentences: ["(i|we) (<have>) {items} in (<store>)", "(<store>) has {items}", "in (<pantry>) (i|we) (<have>) {items}"]
  - sentences: ["(i|we) (only (<have>)|have only [got]) {items} [<here>]", "(i am|we are) down to {items}"]
    when: [not cooking]
    strict: true
  - sentences: ["(add|put) {items} (to|in|into) (<store>)"]
    arguments: {more: "true"}
  - sentences: ["[(i|we) [have] [just]] put {items} (in|into) (the|my|our) (cupboard|cupboards|fridge|freezer)"]
    arguments: {more: "true"}
    when: [not cooking]
    strict: true
    addressed: true
  - sentences: ["(i|we) [have] [just] (found|do have) {items} [<here>] [after all]"]
    when: [not cooking, not ordering, not shopping]
    strict: true
    addressed: true
  - examples: [there is a whole bag of rice, we are well stocked with pasta, i stocked up on beans, we still have heaps of onions]
    food_cues: ['^(?!(?:what|how|is|are|am|do|does|did|have|has|can|could|would|will|should|which|where|any)\b|.*\b(?:no|not|too|what|use|using|make|cook|ideas?)\b)(?:.*\bstocked\b|(?:there (?:is|are)|(?:i|we) have) .*\b(?:loads|lots|plenty|heaps|masses) of)']
    when: [not cooking, not ordering]
    addressed: true

take_stock:
  - sentences:
      - "((i|we) [still] (<have>)|there (is|are)) {items} [<here>] (but|and) [(i|we) (<have>)|there (is|are)] (no|not [any]) {lacking} [<here>]"
      - "((i|we) [still] (<have>)|there (is|are)) {items} [<here>] but (i am|we are) out of {lacking}"
      - "((i|we) (<have>)|there (is|are)) no {lacking} [<here>] but [(i|we) [do] (<have>)|there (is|are)] {items} [<here>]"
    when: [not cooking]
    strict: true
    addressed: true

make_do:
  - {sentences: ["(i|we) (only (<have>)|have only [got]|have got only) [some] {food} [<here>]"], when: [cooking], strict: true}

count_pantry:
  - {sentences: ["[only] {items} left [(in|over in) (<pantry>)]"], when: [not cooking, not ordering], strict: true, addressed: true}
  - sentences: ["(i|we|the kids) [have] [just] (ate|eaten|drank|drunk|dropped|broke|broken|spilt|spilled) {items}"]
    arguments: {gone: "true"}
    when: [not cooking]
    strict: true
    addressed: true

run_out:
  - sentences: &out
      - "(i am|we are) [all|completely|fresh|right|clean|totally] out of {items}"
      - "(i|we) [have] [just] (ran|run) out of {items}"
      - "(i|we) (do not have|have not got) [any] [more] {items} [<here>|any more|anymore]"
      - "(i|we) (have|have got) no [more] {items} [<here>]"
      - "there (is|are) (no|not any) [more] {items} [<here>]"
      - "(i|we) [have] [just] (used up|used|finished|ate|eaten|drank) (the last of|all [of]|the last|the rest of) [the|my|our] {items}"
      - "[the] {items} (is|are|has|have) (all gone|finished|run out|used up|gone off)"
      - "[the] {items} all gone"
      - "(i|we) [have] (finished|polished) [off] the {items}"
      - "(no [more]|out of) {items} left"
    strict: true
    when: [not cooking]
    examples: [we have completely run out of butter, the milk ran out this morning, there is not a single egg in the house,
      somebody finished off the cheese, that was the end of the flour]
  - sentences: ["(i am|we are) [all] out of {items}", "(i|we) [have] [just] (ran|run) out of {items}", "(i|we) (have no|do not have any) {items} [left]", "there (is|are) no {items} left", "that (is|was) the last of the {items}"]
    strict: true
    when: [cooking]
  - sentences: ["(i am|we are) ([running|getting] (low|short) (on|of)|(nearly|almost|running) out of) {items}",
      "((i|we) [have] [just] (opened|started)|(i am|we are) on) (the|my|our) last [(tin|can|jar|bag|box|packet|bottle|carton) of] {items}"]
    arguments: {low: "true"}
    strict: true
  - examples: [that is the last of the tea, the cheese has gone mouldy, somebody has drunk all the juice, the jam jar is empty]
    food_cues: ['^(?!(?:what|how|is|are|am|do|does|did|have|has|can|could|would|will|should|which|where|any)\b|.*\b(?:not|if|nearly|almost|list)\b).*\b(?:last of|(?:eaten|ate|drunk|drank|used|finished) (?:up )?all|mouldy|moldy|rotten|all gone|is empty|none left|run out|ran out)\b']
    when: [not cooking, not ordering]
    addressed: true

take_from_pantry:
  - sentences: ["(remove|take|delete) [the] {items} (from|out of|off) (<store>)"]
  - {sentences: ["(throw (out|away)|bin|chuck [out]) the {items}"], when: [not cooking], strict: true, addressed: true}
  - sentences:
      - "(i|we) [have] [just] (<lost>) [the] {items}"
      - "(i|we) [have] [just] (<lost>|ate|eaten|drank|drunk) [about|around] {share} [of] (the|my|our) {items}"
      - "[about|around] {share} [of] (the|my|our) {items} (is|are|has|have) (gone|gone off|used up)"
    when: [not cooking]
    strict: true

read_pantry:
  - sentences:
      - "what (is|is there|do (i|we) have|have (i|we) got) [left] (in (<pantry>)|at home|in stock) [at the moment|today]"
      - "what (food|foods|ingredients) (do (i|we) have|have (i|we) got) [<here>]"
      - "(read|list|show|check) [me] (<store>)"
    examples: [go through what we have in the cupboards, what food is there in the house, give me the contents of my pantry]
  - sentences: ["(what|which) {aisle} (do (i|we) have|have (i|we) got|(is|are) there) [<here>]"]
    when: [not cooking, not ordering]
    strict: true
  - sentences: ["what (do (i|we) have|have (i|we) got) [in|left]"]
    when: [not cooking]
  - sentences:
      - "(do (i|we) [still] have|have (i|we) [still] got|have we) [any|some|enough] {items} [<here>]"
      - "(is|are) there [any] {items} (<here>)"
      - "how (much|many) {items} (do (i|we) [still] have|have (i|we) got) [<here>]"
      - "how (much|many) {items} (is|are) [there] in (<pantry>)"
      - "(am i|are we|(did|have) (i|we) run) out of {items}"
    strict: true
  - sentences: ["how (much|many) {items} [is|are] [there] left", "any {items} left", "how (much|many) {items} now"]
    when: [not cooking]
    strict: true
  - sentences: ["(is|are) there [still] [any|some] {items}", "(is|are) the {items} still (there|in (<pantry>))", "(am i|are we) (okay|alright|good|fine) for {items}", "how (am i|are we) [doing|off|fixed] for {items}"]
    when: [not cooking, not choosing, not ordering]
    strict: true

  - sentences: ["how (much|many) ((is|are) [there] left|(do (i|we) have|have (i|we) got) [left])"]
    arguments: {items: it}
    when: [at the pantry]
missing_from_pantry:
  - sentences: ["do (i|we) have everything [(i|we) need] [for (this|it)]", "have (i|we) got everything", "what (am i|are we) (missing|short of)", "what do (i|we) not have"]
    when: [cooking]

clear_pantry:
  - sentences: ["(clear|empty|reset|forget) [out] (<store>)", "(<store>) is empty"]

nothing:
  - examples: [we are out of time, i have run out of patience, the car is out of petrol, i have got two brothers, we ran out of things to say,
      i am out of the office today, what do i have on tomorrow]
