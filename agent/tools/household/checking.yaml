rules:
  this: "it|this|that|these|those|this one|that one|(this|that|the) (recipe|dish|meal)"
  what: "<this>|[the|a|an] {dish}"
  here: "in (<what>|here|there)"
  has: "have|contain|include|use|got|have got"
  fine: "safe|okay|alright|fine|suitable|good"

contains:
  - sentences:
      - "(does|do|has|have) (<what>) (<has>) [any] {food} [in (it|them)|in]"
      - "(is|are) there [any] {food} (<here>)"
      - "(is|are) (<what>) made (with|from|of) {food}"
    when: [not cooking]
  - sentences:
      - "(does|do|has|have) [the|a|an] {dish} (<has>) [any] {food} [in (it|them)|in]"
      - "(is|are) there [any] {food} in [the|a|an] {dish}"
    when: [cooking]
    strict: true
  - sentences: ["any {food} (<here>)", "(is|are) there [any] {food}", "any {food}"]
    when: [choosing]
  # While cooking, other foods are a question about the list of ingredients.
  - sentences:
      - "(does|has) (<this>) (<has>) [any] {allergen} [in it|in]"
      - "(is|are) there [any] {allergen} [in (<this>|here|there)]"
      - "any {allergen} [in (<this>|here|there)]"
      - "is (<this>) made with {allergen}"
    when: [cooking]

suits_diet:
  - sentences:
      - "(is|are) (<what>) [all|completely|totally] {diet} (free|friendly)"
      - "(is|are) (<what>) (free (of|from)|(<fine>) (for|if i am|if you are) [a|an|someone (with|who is) [a|an]]) [allergic to] {diet} [allergy|allergies|diet|intolerance|disease]"
      - "can (a|an|someone (with|who is) [a|an]) [allergic to] {diet} [allergy] (eat|have) (<what>)"
  - sentences: ["(is|are) (<what>) [all|completely|totally] vegan", "can vegans (eat|have) (<what>)"]
    arguments: {diet: vegan}
  - sentences: ["(is|are) (<what>) [all|completely|totally] (vegetarian|veggie|meat free)", "can vegetarians (eat|have) (<what>)"]
    arguments: {diet: vegetarian}
  - {sentences: ["(is|are) (<what>) (pescatarian|pescetarian)"], arguments: {diet: pescatarian}}
  - {sentences: ["(is|are) (<what>) halal"], arguments: {diet: halal}}
  - {sentences: ["(is|are) (<what>) kosher"], arguments: {diet: kosher}}

allergens:
  - sentences:
      - "(what|which) allergens [are [there]] [<here>]"
      - "(what|which) allergens (does|do) (<what>) (<has>)"
      - "(what are|list|read|read me|check) the allergens [<here>|(of|for) (<what>)]"
      - "[are there] [any] allergens [<here>]"
      - "(does|do) (<what>) (<has>) [any] allergens"
      - "check [<what>] for allergens"
    examples: [give me the allergen information for this dish, which common allergens go into it, what should people with allergies know about this recipe]
    cues: ['\ballergens?\b']

suits_household:
  - sentences:
      - "[is there] anything [<here>] [that] {person} ((am|is|are) allergic to|(can|should) not (eat|have)) [<here>]"
      - "(does|do) (<what>) (<has>) anything [that] {person} ((am|is|are) allergic to|(can|should) not (eat|have))"
      - "(am|is|are) {person} allergic to (anything (<here>)|<this>)"
      - "is (<this>) safe [to eat]"
      - "(is|are) (<what>) (<fine>) (for|with) {person} [to (eat|have)|allergy|allergies|diet]"
      - "(can|could|may) {person} (eat|have) (<this>)"
      - "(is|will) (<this>) [be] (<fine>) for (everyone|everybody|(the|our|my) (guest|guests))"
      - "check [<this>] (for|against) [my|our] allergies"
    likely: [is there anything I'm allergic to in this]
    examples: [does this clash with any of our allergies, will this set off my allergy, is anything in here a problem for my allergies,
      could this dish give me a reaction, does this fit my diet, does it suit everybody at the table]
  - sentences: ["(can|could|may) {person} (eat|safely have) [the|a|an] {dish}", "(is|are) [the] {dish} safe"]
    strict: true

swap_what_we_avoid:
  - sentences:
      - "make the (swap|swaps|substitutions)"
      - "make (<this>) (safe|suitable) [for (me|us)]"
      - "(swap|take|leave) out (what|whatever|anything|everything) (i|we) (can not (eat|have)|am allergic to|are allergic to)"
    when: [cooking]

nothing:
  - examples: [is it safe to travel to egypt, is this neighbourhood safe at night, is my money safe, is it okay to park here]
