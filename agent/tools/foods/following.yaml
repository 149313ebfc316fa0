# While a dish is cooking, such words are about its ingredients.
ask_of_another_food:
  - sentences: ["(and|or|what about|how about) [in|for|with] [<the>] {food} [instead]", "(would|will|does) {food} (work|do)"]
    when: [asked of a food, not cooking, not ordering]
    strict: true
  - {sentences: ["<i> (only (have|got)|have only [got]) {food}"], when: [asked for a substitute, not cooking], strict: true}
ask_of_another_nutrient:
  - {sentences: ["(and|what about|how about) [the] {nutrient}"], when: [asked of a food, not cooking, not ordering, not asked for a substitute]}
ask_of_another_amount:
  - {sentences: ["(and|what about|how about) [for|in] {amount} [of them]"], when: [asked of a food, not cooking]}
  - sentences:
      - "[(is it|is that|do <i> use)] [the] same (amount|quantity)"
      - "how much [of (it|that|each)] [(do|would|should) <i> (use|need)] [(for|instead of|to replace) {amount}]"
      - "(it|the recipe) (says|needs|calls for) {amount}"
    when: [asked for a substitute, not cooking]
