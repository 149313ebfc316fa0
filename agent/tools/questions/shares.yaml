rules:
  each: "(per|a|for each|for one) (person|head|serving|portion)|each"

amount_per_person:
  - sentences: ["how (much|many) [of the] {ingredient} [is that|is it|is there|do <i> (get|need)] <each>"]
    when: [cooking]
    strict: true
  - sentences: &of_that ["[(how (much|many)|what) (is|does) (that|it) [work out [at|as|to]|make|come to]|how (much|many)] <each>"]
    when: [cooking, after how_much]
  - {sentences: *of_that, when: [cooking, after use_all]}
  - {sentences: *of_that, when: [cooking, after has_ingredient]}
  - {sentences: *of_that, when: [cooking, after convert]}
