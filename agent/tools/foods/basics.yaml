rules:
  food: "[the|my|a|an|some|this|these] {food}"
  make: "cook|make|prepare|fix|heat|melt|do|{method}"
explain_technique:
  - sentences:
      - "what (does|do) [the (word|term)|a|an] [to] {term} mean [in (cooking|baking|a recipe)|here|again]"
      - "what (does it|do you|do they) mean (by|to|when (it says|they say|you say) [to]) {term} [something|it|them] [in]"
      - "what is (meant by|the meaning of) {term}"
      - "(what is|what are|explain|define) [a|an] {term}"
      - "how (do|should|would) (i|we|you) [make|do] [a|an] {term}"
      - "how to {term}"
      - "how (much|big) is a {term}"
      - "what (does|do) {term} look like"
    examples:
      - i have no idea what deglazing is
      - never heard of blanching
      - what on earth is a bain marie
      - talk me through how to julienne
      - what is the technique for folding in egg whites
      - what is the right way to knead
      - how exactly am i supposed to sear it
      - teach me to dice an onion
      - i do not know how to braise
      - what do stiff peaks look like
      - what counts as a simmer
  - sentences: ["what does (that|this) [word|term] mean", "how do (i|you) do (that|this)"]
    when: [cooking]

compare_techniques:
  - sentences: ["[what is] the difference between [a|an] {term} and [a|an] {other}"]
    strict: true

kitchen_advice:
  - sentences: ["{question}"]
  - sentences: ["(can <i>|is it (safe|okay) to) eat raw ([cookie] dough|[cake] batter|egg|eggs|flour)"]
    arguments: {question: can i eat raw dough}

rescue:
  - sentences: ["[{anything}] (is|am|are) choking", "{anything} choking what do <i> do"]
    arguments: {problem: is choking}
  - sentences: ["{problem}"]
    examples:
      - how can i save this sauce
      - i think i have ruined the custard
      - something has gone wrong with my dough
      - can the soup be rescued
      - i went overboard with the seasoning
      - my gravy has turned out wrong how do i fix it
      - is there a way to fix a cake that went wrong

cooking_time:
  - sentences:
      - "how (long|many minutes|much time) (<should> (i|we|you)|to|does it take to|will it take to|will it take me to|do <i> need to|am i supposed to) (<make>) <food> [for]"
      - "how (long|many minutes|much time) (does|will) it take [for] <food> to (<make>)"
      - "how (long|many minutes|much time) (does|do|will|should) <food> (take|need|[(take|need|have) to] (<make>)) [for]"
      - "[what is] [the] (cooking|cook|prep|preparation|usual|baking|boiling|roasting) time (for|of) <food>"
      - "what is the time it takes to <make> <food>"
      - "how long [for|(<should> (i|we|you)|to) cook|do|does] <food> [take|need] in (the|a|an|my) {method}"
      - "[at] what [oven] temperature (for|(<should> (i|we|you)|to) <make>) <food> [at|on]"
  - sentences: ["(how (<should> (i|we|you)|to)|can (<i>|you)|is it (okay|safe) to) (reheat|warm up) (it|this|them|[the] leftovers) [later|tomorrow]"]
    arguments: {food: leftovers, method: reheat}
  - when: [not cooking]
    sentences: ["how long for (a|an) {food}"]
    cues:
      - '\b(how (long|many (minutes|hours)|much time)|time)\b.*\b(to|should i|do i) (cook|bake|grill|roast|boil|fry|microwave|steam|simmer)\b'
      - '\bhow (long|much time|quickly)\b.*\b(make|prepare) (a |an |some )?(?P<food>(?!it\b|th\w+\b)\w+( \w+){0,3})$'
      - '\b(cook|cooking|bake|baking|prep|preparation) time\b'
    food_cues:
      - '^(?!.*\bwait\b).*\bhow (long|many (minutes|hours)|much time)\b(?!.*\b(keeps?|lasts?|good|bad|fridge|refriger\w+|freez\w+|frozen for|fresh|spoil\w*|expir\w+|stored?|ruined|safe|eat|left|timer|table|seated|restaurant)\b)'
      - '\btakes? long\b|\bwhen\b.*\bout of the oven\b|^what time should i set\b'
    examples:
      - how many minutes in the oven for salmon
      - what sort of time does a whole turkey need
      - roughly how long is broccoli in the pan
      - how long should sausages stay under the grill
      - how much time should i allow for making a stew
      - when will a baked potato be cooked
      - how long does it take to make muffins
      - how long do lamb chops go in for
      - what is the usual cooking time on lentils
      - i am roasting a duck how long will that take
      - how long are meatballs meant to be in the oven
      - how long will it take me to prepare a quiche
      - what is the prep time on a risotto
      - how long to heat up leftover soup
      - how long is the salmon going to take
      - how long does it take for lentils to cook
      - how much time is needed to cook a duck
      - what length of time should muffins be in the oven
      - what time does it usually take to make a stew
      - how long do i need to put the potatoes in for
      - how long must a meatloaf stay in the oven
      - if the oven is at two hundred how long do i cook the chops
      - how long will it take to get a turkey cooked
      - for how many minutes are you meant to fry onions
      - how long does a pie need to be in the oven
      - what is the right amount of time to cook crab
      - tell me how long noodles take to cook
      - how long until the bacon is cooked
      - how long should i leave the sausages in the pan
      - at three fifty degrees how long do scones bake

nothing:
  - examples:
      - how long does a phone battery last
      - when does my passport expire
      - how long does it take to get to the station
      - what does inflation mean
      - how do i fix a flat tyre
      - what is the temperature outside
      - how long will the film last
