rules:
  over: "[i think] we are [all] (done|finished|there)|all (done|finished)|that is (it|all|everything|the lot|(us|me) [done])|that will do"
  make: "make|cook|bake|prepare|do|try|start|have|whip up|start making|start cooking|start on"
  some: "some|a|an|the|my|that|a batch of"
  today: "today|tonight|this (morning|evening)|for (breakfast|lunch|dinner|tea|dessert)|as well|too|instead|together"

start_recipe:
  - sentences:
      - "(<want>|can we|could we|let|let is|help me|help me to|i am going to|we are going to|i will|we will|teach me to) <make> [<some>] {dish} [recipe] [<today>]"
      - "(meanwhile|in the meantime) <want> <make> [<some>] {dish} [<today>]"
      - "(make|cook|bake|prepare|start|begin|start making|start cooking|open|open up|load|pull up|bring up) [<some>] {dish} [recipe] [<today>]"
      - "(i am|we are) (making|cooking|baking) [<some>] {dish} [<today>]"
      - "(i feel like|i fancy|how about) (making|cooking|baking) [<some>] {dish} [<today>]"
      - "(how (do|can|would|should) (i|you|we)|[show me|teach me|tell me] how to) (make|bake|prepare) [<some>|my own|homemade|(a|the) (perfect|best|good)] {dish} [from scratch|at home]"
      - "(what are the steps|what steps are (there|involved|needed)) (to make|for making|in making|for) [<some>] {dish}"
      - "(walk|take|talk|guide) me through [making] [<some>] {dish} [recipe]"
      - "(start|open|read|read me|load|pull up|bring up) the recipe for [<some>] {dish}"
  - sentences:
      - "(i am|we are) (having|doing) [<some>] {dish} [<today>]"
      - "(tonight it is|it is time for|time for) [<some>] {dish} [<today>]"
      - "(i|we) (fancy|want|would like|feel like) (that|the) {dish} [recipe] [<today>]"
    when: [not cooking, not ordering, not choosing]
    known: true
    addressed: true
  - sentences: ["[<want>] get [<some>] {dish} (going|started|under way) [<today>]", "(i am|we are) also (making|doing|cooking) [<some>] {dish}"]
    known: true
    addressed: true
  - sentences:
      - "(how (do|can|would|should) (i|you|we)|[show me|teach me|tell me] how to) (cook|roast|fry|grill|boil|do) [<some>] {dish}"
      - "what is (the best|a good|the right|an easy) way to (make|cook|bake|prepare|roast|fry|grill) [<some>] {dish}"
    when: [not cooking]
    cues: ['\b(how|steps|procedure|method|directions|instructions|guidance|teach me|way)\b(?! (long|much|many))(?!.*\bingredients).*\b(to|for|in|on|do i|do you) (mak|cook|bak|prepar)(e|ing)? (a |an |some |the )?(?P<dish>(?!it\b|that\b|this\b)\w+( \w+){0,4})$']
    examples: [how do i make gazpacho, how do you make tiramisu, how is bouillabaisse made, teach me to cook biryani,
      i could use instructions for making gnocchi, what is the method for cooking paella, give me directions for baking a pavlova,
      how would i go about making dumplings, i would love to learn to make ramen, how does one prepare a tagine,
      explain how to cook jambalaya, take me through the steps for making fudge]
  - sentences: ["<want> (make|cook|bake)", "start a [new] recipe"]
    when: [not cooking]
  - sentences: ["[lets] (start|begin|get started)"]
    when: [not cooking, not choosing, not asked, not timing]
    addressed: true

start_recipe_minding:
  - sentences:
      - "[<want>] (make|cook|bake) [<some>] {dish} [<today>] [but|and|only|though] {statement}"
      - "{statement} [but|and|so] (<want>) (make|cook|bake) [<some>] {dish} [<today>]"
    strict: true

resume_recipe:
  - sentences:
      - "[<want>] (switch|swap|change|go|go back|back|return|switch back|switch over) to [<the>] {dish} [recipe]"
      - "[<want>] (resume|continue|carry on|continue with|carry on with|pick up) [making|cooking] [<the>] {dish} [recipe]"
      - "where (was i|am i|were we|are we) (with|on|in) [<the>] {dish}"
      - "(what|which) step (am i|are we|was i|were we) (on|at) (with|for|in) [<the>] {dish}"
      - "where is <the> {dish} (at|up to)"
      - "<the> {dish} where (was i|am i|were we|are we)"
      - "[(switch|swap|go|go back|back) to] the other (dish|recipe)"
      - "(switch|swap) (dishes|recipes|back)"
      - "(resume|continue|carry on|carry on with|back to) (cooking|the recipe)"
      - "pick up where <i> left off"

stop_cooking:
  - sentences:
      - "[<want>] (stop|quit|finish|end|cancel|exit|close|abandon|leave) (cooking|(the|this) (recipe|dish))"
      - "[<want>] (stop|quit|cancel|abandon) [making|cooking] [<the>] {dish} [recipe]"
      - "(i am|we are) (done|finished) (cooking|with (the|this) recipe)"
      - "that is enough [cooking] for (today|tonight)"
      - "(lets|we will|i will) (stop|leave it) (there|here)"
      - "i do not want to (make|cook) (this|it) [any more|anymore]"
    likely: [stop cooking]
    examples: [i give up on this recipe, lets not make this after all, put this recipe away, get me out of this recipe]
  - sentences:
      - "(that is (all|it|us|me)|that will (do|be all)|(i am|we are) (done|finished)) for (today|tonight|the (day|night|evening)) [bye|goodbye|good night]"
      - "[lets|we will|i will] call it a (day|night)"
      - "i ((will|can) (take it|manage)|am (good|fine|okay)) from here"
      - "(lets|<i> will) (finish|do the rest|carry on) [it|this] [off] (tomorrow|another (day|time)|in the morning) [bye|goodbye|good night]"
    arguments: {every: "true"}
    when: [cooking]
    addressed: true
  - sentences: ["(i am|we are) (done|finished) with <the> {dish}"]
    when: [several dishes]
    addressed: true

list_dishes:
  - sentences: ["(what|which|how many) (dishes|recipes) (have <i> got|do <i> have|are) (on|going|open|on the go|cooking)", "what (else is|have <i> got) (cooking|on the go)"]
    when: [cooking]

sign_off:
  - sentences:
      - "<over> (thanks|thank you|cheers) [a lot|very much|so much] [chef]"
      - "(thanks|thank you|cheers) [a lot|very much|so much] [chef|mate] <over>"
      - "that is (it|all) (<over>|i am [all] (done|finished))"
      - "(that is all|that will be all|we are (done|finished) here)"
      - "((dinner|lunch|supper|breakfast) is (ready|served|done|on the table)|that is (dinner|lunch|supper) [done|ready|sorted])"
      - "(we are|i am) (eating|sitting down|dishing up|serving up)"
    when: [cooking]
