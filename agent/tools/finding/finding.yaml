rules:
  look: "find|find me|find us|search for|search|look for|look up|i am looking for|get me|give me|show me|suggest|recommend"
  have_you: "do you (have|know)|have you got|got|is there|are there|i (want|need|would like)"
  a: "a|an|some|any|a (good|decent|nice|proper)|the"
  dishes: "recipes|dishes|meals|food|recipe|dish|meal"
  mealdb: "(on|from|in) (themealdb|the meal db|the mealdb|mealdb|meal db|the web|the internet)|online"
  that: "it|that|this|that one|this one|that (dish|recipe)"
  cook: "make|cook|bake|do|try|start|have|go with|go for|start making|start cooking"
  which_is: "(which [one|of (them|those|these)] is [the]|what is the|the)"
  of_them: "[one] [of (them|those|these|the three)]"
  short: "what [else] (is missing|(am i|are we) (missing|short of)|(do|would|will) <i> (need|have) to (buy|get))|(am i|are we) (missing|short of) anything|(do|would) <i> (need|have) to (buy|get) anything"
  stocked: "(do <i> have|have <i> got) (everything|[all] the (ingredients|stuff|things)|what <i> need|enough)"
  lets: "<want>|i will|we will|i am going to|we are going to|can we"

find_recipe:
  - sentences: ["{request}"]
    likely: [what's for dinner, what can I make]
    cues: ['\b(ideas?|thoughts|suggest\w*|decide|recommend\w*)\b(?!.*\b(restaurant|place|where|out|wine)\b).*\b(dinner|supper|lunch|meals?)\b']
    examples: [i have no idea what to cook, help me decide what to eat, i am hungry, i am starving and out of ideas,
      give me some inspiration for tonight, what do you suggest we eat, got any bright ideas for feeding everyone,
      i can not think what to make, what would be good to cook this evening, what do you recommend for tonight,
      i need to feed the family, any suggestions, what is good to eat, help me choose a meal]

  - sentences: ["what (can|could|should|shall) <i> (do|make|cook) with (it|that|them|those)"]
    arguments: {request: any ideas}
    when: [after stock_pantry, not cooking]
search_meals_by_name:
  - sentences:
      - "[<look>|<have_you>] [<a>] (recipe|recipes) for [<a>] {name}"
      - "(<look>|<have_you>) [<a>] {name} (recipe|recipes)"
      - "(find|find me|search for|look for|look up|i am looking for) [<a>] {name}"
      - "(find|search for|look up|search) [<a>] (meal|meals|dish|recipe) (called|named|by name) {name}"
  - sentences:
      - "<look> [<a>] [recipe for] [<a>] {name} [recipe|recipes] <mealdb>"
      - "(search|check|ask|look on) (themealdb|the meal db|the mealdb|mealdb|online) for [<a>] {name}"
    arguments: {online: "true"}

filter_meals_by_category:
  - sentences:
      - "(<look>|list|filter) [<a>|all] [the] {category} (recipes|dishes|meals)"
      - "(what|which) {category} (recipes|dishes|meals) (do you (have|know)|are there|have you got)"
      - "[<look>|list|what is|what are] [the|some] [<dishes>] (in|from) the {category} category"
      - "filter [<dishes>] by [the] [category] {category} [category]"
  - sentences: ["[<look>|list] [<a>] {category} [<dishes>] <mealdb>"]
    arguments: {online: "true"}

filter_meals_by_area:
  - sentences:
      - "(<look>|list|filter) [<a>|all] [the] {area} (recipes|dishes|meals|food)"
      - "(what|which) {area} (recipes|dishes|meals|food) (do you (have|know)|are there|is there|have you got)"
      - "[<look>|list] [<a>] <dishes> from [the] {area}"
      - "filter [<dishes>] by [area|cuisine] {area}"
  - sentences: ["[<look>|list] [<a>|something] {area} [<dishes>] <mealdb>"]
    arguments: {online: "true"}

filter_meals_by_ingredient:
  - sentences:
      - "(<look>|list|filter) [<a>|all] (recipes|dishes|meals) (with|using|containing|that (use|have|contain)) {ingredient}"
      - "filter [<dishes>] by [ingredient] {ingredient}"
  - sentences: ["[<look>|list] [<a>] (<dishes>|something) (with|using) {ingredient} <mealdb>"]
    arguments: {online: "true"}

lookup_single_random_meal:
  - sentences:
      - "surprise (me|us) [again|with (a (dish|meal|recipe)|something|dinner)]"
      - "[<look>|pick|choose|i (want|would like)] [a|another] random (meal|dish|recipe|dinner) [idea]"
      - "(pick|choose|suggest|give me) (something|anything|a (meal|dish|recipe)) (at random|random|randomly)"
      - "you (choose|pick|decide) [what (i|we) (cook|eat|make)|dinner]"
    likely: [surprise me]
  - sentences: ["(surprise me|[<look>|pick] [a] random (meal|dish|recipe)) <mealdb>"]
    arguments: {online: "true"}

lookup_full_meal_details_by_id:
  - sentences: ["[<look>|get|open|lookup] [the] [full] [details (of|for)] (meal|recipe) [with] [the] [id|number] {meal_id} [<mealdb>]"]

list_all_meal_categories:
  - sentences:
      - "(list|show me|show|give me|read me|what are) [all] [the|your] [meal|recipe|food] categories [of <dishes>] [<mealdb>]"
      - "(what|which) [meal|recipe|food] categories [of <dishes>] (are there|do you (have|know)|have you got|are available|can i choose from) [<mealdb>]"
      - "what (kinds|types|sorts|kind|type|sort) of (recipes|dishes|meals) (are there|do you (have|know)|have you got)"

list_all_areas:
  - sentences:
      - "(list|show me|show|give me|read me|what are) [all] [the|your] (cuisines|areas) [<mealdb>]"
      - "(what|which) [kinds of|types of] (cuisines|cuisine|areas) (are there|do you (have|know|cover)|have you got|are available|can i choose from) [<mealdb>]"
      - "(what|which) (countries|areas|cuisines) do you have <dishes> (from|for)"

suggest_another:
  - sentences:
      - "[no] [<look>|i (want|would like)|how about|what about|is there|lets (have|try)|have you got|do you have|got] (something|anything) (else|different)"
      - "[no] [<look>|are there|have you got|do you have|got] [any|some] (other|more|different) (ideas|options|suggestions|recipes|dishes|ones|choices)"
      - "[no] [<look>|try] (another|a different) [one|dish|recipe|idea|suggestion|option]"
      - "what else (is there|have you got|do you have|can (i|we) make|could (i|we) make)"
      - "[no] (none|neither) of (those|these|them)"
      - "i do not (like|want|fancy|feel like) (those|these|that|that one|any of (those|these|them))"
      - "(i|we) (had|made|have had|have made) (that|those|them) [already|before|recently|yesterday|last (night|week)] [what else|something else]"
      - "(what else is|anything [else]|something [else]) (like (that|it|those)|similar)"
      - "(is there|have you got|do you have) (another|a different) (one|version|recipe)"
      - "(any others|show me more|next one|the next one)"
    when: [choosing]
    likely: [something else]
    weak: true
  - sentences: ["something (else|different)"]
    when: [not cooking]
    addressed: true
  - sentences: ["what else"]
    when: [choosing, not after dish_ingredients]
  - sentences: ["(look|try|search|check|anything|what about) <mealdb>", "(try|ask|check|search) (themealdb|the meal db|the mealdb|mealdb)"]
    arguments: {online: "true"}
    when: [choosing]

never_mind:
  - {sentences: &no_thanks ["no (thanks|thank you)"], when: [after find_recipe]}
  - {sentences: *no_thanks, when: [after suggest_another]}
  - {sentences: *no_thanks, when: [after choose_dish]}

count_recipes:
  - sentences:
      - "(how many|what|which) (recipes|dishes) (do you (have|know)|have you got|are there|are in (the|my|your) cookbook)"
      - "what is in (the|my|your) cookbook"

refine_search:
  - sentences: ["{change}"]
    when: [choosing]

choose_dish:
  - sentences:
      - "[no] {which}"
      - "(i (like|prefer|want|would like|choose|pick|fancy)|how about|what about|tell me [more] about|maybe|what is|what was) {which} [again]"
      - "{which} sounds (good|nice|great|lovely)"
    when: [choosing]
    likely: [the first one, the second one, the third one]
  - sentences: ["(what is|what was) {which} [again]"]
    when: [choosing, offered]
  - sentences: ["you (choose|pick|decide) [one]", "(which|what) [one] (do|would) you (recommend|pick|choose)"]
    arguments: {which: first}
    when: [choosing, offered]

read_suggestions:
  - sentences:
      - "what (were|are) (those|they|the (options|choices|suggestions|three|others|other two|other ones)) [again]"
      - "(say|read|list|repeat|read me|give me|show me) (those|them|the (options|choices|suggestions|others)) [again]"
      - "[no] the other (one|ones|two)"
    when: [choosing]
  - sentences:
      - "[go] back to the (first|previous|other|last|earlier) (ones|three|lot|options|suggestions|list)"
      - "what were the (first|previous|earlier) (ones|three|options|suggestions) [again]"
    arguments: {earlier: "true"}
    when: [choosing]

compare_suggestions:
  - sentences: ["<which_is> (quickest|quicker|fastest|faster) <of_them>", "which [one] takes [the] (least|less) time"]
    arguments: {by: time}
    when: [choosing, offered]
  - sentences: ["<which_is> (cheapest|cheaper|least expensive) <of_them>", "which [one] costs [the] (least|less)"]
    arguments: {by: cost}
    when: [choosing, offered]
  - sentences: ["<which_is> (easiest|easier|simplest|simpler|least work) <of_them>", "which [one] (has|needs) [the] (fewest|least) (ingredients|steps)"]
    arguments: {by: effort}
    when: [choosing, offered]

dish_effort:
  - sentences:
      - "is (<that>|{which}) [very|too] (hard|easy|difficult|simple|complicated|fiddly|(a lot of|much) (work|effort|bother)) [to make]"
      - "how ((hard|easy|difficult|fiddly)|much (work|effort)) is (<that>|{which}) [to make]"
    when: [choosing, offered]

make_dish:
  - sentences:
      - "[<lets>] (make|cook|bake|start|start making|start cooking) <that>"
      - "(<lets> <cook>|go with|go for) <that>"
      - "[<lets>] <cook> {which}"
      - "(i will take|how do i (make|cook)|walk me through) (<that>|{which})"
      - "[<lets>] (start|begin|start cooking|get started|get cooking|cook)"
    when: [choosing]
    likely: [let's make that]
  - sentences: ["<lets> <cook> <that>"]
    when: [choosing, offered, not asked]

# The second condition puts these ahead of the same questions about the dish on the stove.
dish_ingredients:
  - sentences:
      - "what (is|goes) (in|into) <that>"
      - "(what is <that>|tell me more|tell me [more] about <that>)"
      - "what is <that> made (of|with|from)"
      - "[what are|read|read me|list] the ingredients [(of|in|for) <that>]"
      - "(what|which) ingredients (are in <that>|does <that> (have|use))"
    when: [choosing, offered]
    likely: [what's in it]
  - sentences:
      - "what [else|ingredients] (do|would|will) <i> need [(for|to make) <that>]"
      - "what (is missing|am i missing|are we missing|does <that> need)"
      - "((<short>) [(for|to make) <that>]|(<stocked>) (for|to make) <that>)"
      - "(do <i> have|have <i> got) (everything|all the ingredients|what <i> need)"
    arguments: {needed: "true"}
    when: [choosing, offered]
  - sentences:
      - "what [all|(kind|sort) of (stuff|things)] (is|are|goes|go) (in|into) [<a>] {dish}"
      - "[what are|list|read me] the ingredients (of|in|for) [<a>] {dish}"
      - "(what|which) ingredients (are|go) [found|used] (in|into) [<a>] {dish}"
      - "(what|which) ingredients does [<a>] {dish} (have|use|contain|take|call for)"
      - "what [stuff|things|ingredients] do (you|i) (put|use|mix) (in|into|to make|for) [<a>] {dish}"
      - "what (is|are) [<a>] {dish} made (of|from|with)"
  - sentences:
      - "what [ingredients|stuff|things] [do|would|will] (<i>|you) [will|would] need (for|to (make|cook|bake)) [<a>] {dish}"
      - "(<short>|<stocked>) (for|to (make|cook|bake)) [<a>] {dish}"
      - "(i am|we are) (making|cooking|baking) [<a>] {dish} [so] what [ingredients] (do|will) <i> need"
      - "[what are] [the] ingredients [needed|required] to (make|cook|bake) [<a>] {dish}"
    arguments: {needed: "true"}

dish_time:
  - {sentences: ["how long (is|for) {dish}"], when: [choosing, offered], strict: true}
  - sentences:
      - "how (long|much time) (does|do|will|would) (<that>|they|those) take [to (make|cook)]"
      - "how long [is <that>|to (make|cook) <that>]"
      - "(is <that> quick|does <that> take long)"
    when: [choosing, offered]
    likely: [how long does it take]
  - sentences:
      - "how long (does|do|will|would) [<a>] {dish} take [to make]"
      - "how long (does it take|will it take|would it take) to make [<a>] {dish}"

contains:
  - sentences: ["is <that> [very|too] (spicy|hot and spicy)", "<which_is> (mildest|milder|spiciest|spicier|hottest|least spicy) [one]"]
    arguments: {food: chilli}
    when: [choosing, offered]

dish_servings:
  - sentences: ["how many [people|servings|portions] (does|will) <that> (serve|feed|make)", "how many [people] is <that> for"]
    when: [choosing, offered]
  - sentences: ["how many [people|servings|portions] (does|do|will|would) [<a>] {dish} (serve|feed)"]
    when: [not cooking]

amount_in_dish:
  - sentences:
      - "how (much|many) {items} ((is|are) [there] in|(goes|go) (in|into)|(do|will|would) <i> need (for|to make)) [<a>] {dish}"
      - "how (much|many) {items} (does|do) [<a>] {dish} (take|need|use|call for)"
    when: [not cooking]
enough_for:
  - sentences: ["(do <i> have|have <i> got|is there|are there) enough {items} [left] (for|to (make|cook|bake)) [<a>] {dish}"]
    when: [not cooking]

nothing:
  - examples: [what should i wear tonight, any ideas for her birthday present, i have no idea what he meant,
      help me decide which car to buy, what do you recommend watching, the dog is hungry, we ate out last night,
      what should i do this weekend, suggest a good book]
