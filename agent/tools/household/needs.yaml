# A statement is read by kitchen/household/said, and each tool's slot says whether it is that tool's.
rules:
  more: "too|as well|also"
  relative: "wife|husband|partner|son|daughter|mum|mom|mother|dad|father|sister|brother|aunt|uncle|gran|grandma|grandad|grandpa|friend|guest"
  condition: "keto|ketogenic|paleo|diabetic|diabetics|diabetes|pregnant|pregnancy|breastfeeding|gout|ibs|high (blood pressure|cholesterol)|low (carb|fat|salt|sodium|sugar|fodmap)"
  all: "everything|all|it all"

remember_needs:
  - sentences: ["{statement}"]
    examples: [i have been allergic to fish ever since i was small, you ought to know about my son's nut allergy,
      keep in mind that we have a sesame allergy at home, i am terribly allergic to eggs so be careful what you pick,
      the doctor has told my daughter she is lactose intolerant, my wife can not go anywhere near shellfish]
  - sentences: ["(i|we) (have|have got) [some|an|a few] [food] (allergies|allergy)", "(add|remember|note) an allergy"]
    arguments: {statement: i have allergies}
    weak: true
  # A sentence with a condition wins a tie, and a plain statement must never be taken for a search.
  - &cooking {sentences: ["{statement}"], when: [cooking], strict: true}
  - &otherwise {sentences: ["{statement}"], when: [not cooking], strict: true}

remember_tastes: [*cooking, *otherwise]

remember_more:
  - sentences: ["(and|also|plus|or) [also] [to] {foods} [<more>|either]", "{foods} (too|as well|either)"]
    when: [just noted]
  - sentences: ["[no|sorry|no sorry] i (meant|mean|said) {foods}", "no {foods}", "[no] make that {foods}"]
    arguments: {instead: "true"}
    when: [just stated]
    strict: true
  - sentences: ["[no] [it is|that is] not {slip} [but|it is|i meant] {foods}", "[no] [it is|i meant] {foods} not {slip}"]
    when: [just noted]
    strict: true
  - {sentences: ["[no] it is not {slip} it is {foods}"], when: [not cooking, not ordering, not at the list], strict: true, addressed: true}

remember_likewise:
  - sentences:
      - "(so|as|neither|nor) (is|am|are|can|does|do|has|have) {person}"
      - "{person} [is|am|are|does|has|can not|does not] (<more>|either|neither)"
      - "[the] same [thing] [goes] (for|with) {person}"
      - "(that goes for {person} [<more>]|{person} (is|am) the same|{person} (has|have) (it|that|the same [thing|allergy]) [<more>])"
    when: [just noted]
    strict: true

start_recipe_minding:
  - sentences:
      - "(how (do|can) (i|we|you)|how to|help me|teach me to|i am going to|we are going to) (make|cook|bake) [some|a|an|the] {dish} [but|and] {statement}"
      - "[<want>] (make|cook|bake|start) [some|a|an|the] {dish} [today|tonight] (although|except|however|but remember) {statement}"
      - "(i am|we are) (making|cooking|baking) [some|a|an|the] {dish} [today|tonight] [but|and] {statement}"
    strict: true

correct_person:
  - sentences: ["[no|sorry|no sorry] i (meant|mean) {person}", "no (it is|that is) {person}"]
    when: [just stated]
    strict: true

name_person:
  - sentences: ["(his|her) name is {called}", "(he|she) is called {called}"]
    when: [after remember_needs]
    strict: true
  - sentences: ["{person} (is called|is named|name is) {called}", "{called} is {person}"]
    strict: true
    addressed: true

acknowledge:
  - sentences: ["(nobody|no one) else [here] (has|is) [any|an] (allergies|allergy|allergic) [to anything]", "[(i|we) have|there are] no (other|more) allergies"]

unknown_diet:
  - sentences:
      - "(i|we|he|she|(my|our) (<relative>)['s]) [am|is|are|has|have|has got|have got] [on|doing|following] [a|the] (<condition>) [diet] [and [he|she] [is] (coming|staying) [over|round] [(for|to) (dinner|lunch|tea)] [tonight|tomorrow]]"
      - "((is|are) {anything} (safe|okay|alright|fine|suitable|good)|can {anything} (eat|have|drink) {anything}) (for|in|during|with|on|if|when|while) [(i am|you are|she is|he is|someone [who is|with])] [a|an] (<condition>) [woman|women|person|people|diet]"
      - "can [a|an] (<condition>) [woman|women|person|people] (eat|have|drink) {anything}"

forget_need: [{sentences: ["{statement}"]}, *cooking, *otherwise]

forget_person:
  - sentences:
      - "(forget|remove|delete) [<all>] [you know] [about] {person}"
      - "{person} (has|have|is|are) (left|gone|gone home|moved out|cancelled|canceled)"
      - "{person} (left|went home|moved out|cancelled|canceled)"
      - "{person} (is not|are not|is no longer|can not) (coming|staying|come|make it) [any more|anymore|after all|tonight]"
  - sentences: ["(the|our|my) (guest|guests|visitors) [has|have] (left|gone|gone home)", "forget [about] (the|our|my) (guest|guests)"]
    arguments: {person: guests}

forget_fact:
  - {sentences: ["(forget|delete|remove|erase) (that|it|this|some of that)", "forget [about] [the (bit|part) about] {fact}"], when: [just recalled], strict: true}

forget_everything:
  - {sentences: ["everything", "all of (it|that)"], when: [after forget_fact]}
  - {sentences: ["forget (all [of] (it|that)|it all)"], when: [after recall_household]}
  - sentences: ["(forget|erase|delete|wipe) everything [[that] you know] [about (me|us|the household)]", "forget (all|what) you know about (me|us)", "(clear|wipe|erase|reset) (your memory|my profile)"]
    addressed: true

recall_household:
  - sentences:
      - "what (do|did) you (know|remember) [about (me|us|my family|our family|my household|the household)]"
      - "what (have i told you|have you (learned|learnt|remembered|noted|saved|stored)) [about (me|us|myself)]"
      - "what you (know|remember) about (me|us)"
      - "(what is in|read|read me|show me) my profile"
    likely: [what do you know about me]
    examples: [what information have you got on me, run through the things you remember about us, what have you stored about this household,
      which of my details do you keep, what facts do you have about my family]

recall_needs:
  - sentences:
      - "what [foods|else] (am|is|are) {person} (allergic|intolerant) to [again]"
      - "what [did i (say|tell you)] {person} (am|is|are|was|were) allergic to"
      - "what (is|are) {person} (allergy|allergies|diet|[dietary] (restrictions|requirements|needs))"
      - "(what|which) [food] (allergies|diets|[dietary] restrictions) [(do|does) {person} have|have {person} got|do you know [about|of]|are there]"
      - "(do|does|have|has) {person} (have|got) [any|an] [food] (allergy|allergies|[dietary] restrictions)"
      - "(do|does) {person} have (a|an) {anything} (allergy|intolerance)"
      - "(am|is|are) {person} (allergic|intolerant) to {anything}"
      - "(am|is|are) {person} (vegan|vegetarian|pescatarian|coeliac|celiac|{anything} (free|intolerant))"
      - "(is anyone|is anybody|who is) [here] (allergic [to {anything}]|vegan|vegetarian|coeliac|celiac)"
      - "who [here|in (the|this|our) (house|family|household)] (is allergic to|can not (eat|have)) what"
      - "who (has|can not (eat|have)) {anything} (allergy|allergies)"
      - "who [here] (has|has got) [any|an] (allergy|allergies)"
      - "(does|has) (anyone|anybody) [here] (have|got) [any|an] (allergy|allergies)"
      - "what (can|does|do) {person} not (eat|have)"
      - "what can not {person} (eat|have)"
      - "what ((am|is|are) {person} avoiding|(do|does) {person} (have|need) to avoid) [again]"
      - "[list|read|read me|show me] {person} allergies"
      - "(what are|list|read) the allergies"
    arguments: {about: allergies}
    examples: [which allergies have you got written down, remind me what we have to keep away from, what are the dietary needs in this house]
  - sentences:
      - "what [foods] ((do|does) {person} not like|(do|does) not {person} like|(do|does) {person} (dislike|hate))"
      - "what are {person} dislikes"
    arguments: {about: dislikes}
  - sentences: ["what do you (know|remember) about {person}", "what (have you [got]|do you have) (down|noted) for {person}"]
  - sentences: ["who is (coming|staying|visiting) [over|round] [(for|to) (dinner|lunch|tea)] [tonight|tomorrow|(this|next|on) {anything}]", "(what|which) guests (are coming|have <i> got)"]
    arguments: {about: guests}
  - {sentences: ["[tell me] about {person}"], strict: true, addressed: true}

nothing:
  - examples:
      - what do you know about the moon landings
      - what do you know about my bank account
      - my hay fever is bad this year
      - which medicine is best for allergies
      - what is the pollen count
