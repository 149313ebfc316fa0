rules:
  named: "[<the>|your|a] (shopping|grocery|groceries|food|supermarket|store|market) list[s]|[<the>] (shopping|groceries)|<the> list (of|for) [the] ((groceries|things|items|stuff|food) to (buy|get)|groceries|shopping|store|supermarket)"
  list: "<named>|(the|my|our) [whole|entire] list|list"
  next_shop: "(next time|when|while) <i> (shop|go shopping|(go to|(am|are) at) the (shop|shops|store|supermarket)|(am|are) (out|shopping))"
  to: "to|on|onto|on to|in|into"
  off: "from|off|off of|out of|on"
  wish: "<want>|[<i> had|you had] better|i want|i need|i would like|we need to|i have to|<i> should|you can|help me|be sure to|make sure to|make sure you|do not forget to|remember to|i would (like|love|appreciate) it if you [could|would]|i (need|want|would like) you to|go ahead and|[would you|do you] mind|how about"
  on: "[already|still|currently] [listed|written] (on|in)"
  why: "(because|cause|since|as|i|we) {anything}"
  them: "it|that|them|those|some|more"
  if_not: "if not|if (it is|they are) not [already] [on] [there|it] [already|yet]|otherwise|if (<i>|it) (do|does|did|have) not"
  add_it: "[then] <so> (add|put) [<them>] [on|on there|<to> (<list>|it)]"
  out: "<i> [have] [just] [am|are] [all|nearly|almost|about|completely] (out of|ran out of|run out of|finished|ate the last of|drank the last of|have [got] no [more]|do not have any [more]|used the last of|used up|[running|getting] (low on|short of|out of))"
  drop: "remove|delete|erase|drop|take off|take out|cross out|get rid of|scratch|nix|eliminate|removing|deleting|taking off"
  put: "add|added|adding|putting|put|stick|pop|write|jot|include|place|throw|note|list|enter|tack|insert|append|toss|slap|chuck|bung|shove|whack|scribble"
  lacks: "<i> [really|also|still] ((need|have|want|have got) to [remember to]|must|should) (buy|get|pick up)|<i> [really|also|still|will|(am|are) going to] (need|want|could use)|there (is|are) (no [more]|not any)|<i> (do not think|am not sure if|do not know if) <i> (have|put|added)"
  spare: "<i> (do not|no longer) (need|want) [to (get|buy)]|<i> [have] [already|just] (bought|got|have|picked up)|<i> changed (my|our) mind about"
  so: "[so|and] [please|can you|could you|would you|will you|you can|go ahead and] [please]"
  at_list: "(go to|open|open up|pull up|update|edit) <list> and|(on|in|to|from|for) <list>"
  too: "too|as well|also|again"
  tick: "tick|check|cross|mark|strike"
  shops: "(at|from) the (store|shop|shops|supermarket|grocery store|market|grocery)"
  needs: "(what|whatever|everything|all|anything|the (things|stuff|ingredients)) (<i> [will|would] need|<i> (am|are) missing|<i> do not have|is missing|is needed)|[all] [of] [the] missing (ingredients|items|things|stuff|bits)|all [of] the ingredients|(the|its|these|those) ingredients|ingredients|everything|[all] the (stuff|things|bits)"
  it_all: "(it|this|that) [one|recipe|dish]|the (recipe|dish)"
  but: "except [for]|apart from|but [not]|other than"
  got: "<i> [have] [just|already] (bought|picked up|purchased)"

add_to_shopping_list:
  - sentences:
      - "[<wish>] [also] (<put>) [down] [a (note|reminder) to (buy|get)] {items} [down|back] <to> <list> [<too>] [<why>]"
      - "[<wish>] (<put>) [down|a (note|reminder)] <to> <list> [for|to (buy|get)|[that] <i> need [to (buy|get)]] {items}"
      - "[<wish>] (<at_list>) [please|can you] (<put>) {items} [to it|on it] [<too>]"
      - "[<wish>] (<put>) (the following|these) [items|things] <to> <list> {items}"
      - "[<wish>] (<put>) {items} <to> <list> (along with|together with|as well as|plus) {anything}"
      - "(have|let|make) <list> (include|have) {items} [on it]"
      - "if <i> (do not|have not) [already] (have|got|put) {items} <on> <list> [already|yet] <add_it>"
      - "([check|see] (if|whether) (<i> have {items} <on> <list>|<list> has {items})|does <list> (have|include) {items}) [on it] [and] (<if_not> <add_it>|<add_it> <if_not>)"
      - "<wish> (have|get|see) {items} <to> <list>"
      - "(<lacks>) {items} [<on> <list>] <so> (<put>) <them> (<to> <list>|[on] [there])"
      - "(<to>|for) <list> (add|put|<i> need) {items} [<too>]"
      - "([<wish>] update <list> (with|to include)|[update] <named> add|(add|put) <to> <list> [that] <i> need) {items}"
      - "<list> (should (have|include|also have)|needs [to (have|include)]|is missing|could use) {items} [on it|added [to it]]"
      - "(make sure|be sure|see) [that] <list> (has|includes) {items} [on it] [<add_it> <if_not>]"
      - "[<wish>] (have|get) {items} (added|put|included|written) <to> <list>"
      - "can {items} (go|be added|be put) <to> <list>"
      - "[<wish>] (update|change|edit) <list> (by adding|and add|and put|to add|so it has|to have) {items} [on it|to it]"
      - "(<lacks>) {items} <so> (add|put) <to> <list>"
      - "get {items} (on|onto|added to|put on) <list>"
      - "((is|are) [there] {items} <on> <list>|(do <i> have|did <i> put) {items} [on] <list>) [already] (<if_not> <add_it>|<add_it> [<if_not>])"
      - "(check|see) (if|whether) {items} (is|are) <on> <list> [and] (<if_not> <add_it>|<add_it> <if_not>)"
      - "if {items} (is|are) not <on> <list> [already|yet] <add_it>"
      - "[<wish>] add {items} if (it is|they are) not <on> <list> [already|yet]"
      - "<i> (need|want|would like) {items} [added|put] <to> <list>"
      - "make sure {items} (is|are|goes|gets) <to> <list>"
      - "{items} ((needs to|need to|should|has to) (go|be|be added|be put)|(needs|need) (adding|putting)) <to> <list>"
      - "(add|put) {items} <to> <list> <if_not>"
      - "[<wish>] (start|make|create|i want|i need) a [new] (shopping|grocery) list with {items} [on it]"
    likely: [add milk to the shopping list, add dish soap and paper towels to the list,
      add toilet paper and toothpaste to the list, add bin bags and laundry detergent to the list]
    cues: ['^(?!.*\b(?:did|have|if|whether) (?:i|we) (?!need|want|can)).*?\b(?:add|put|include) (?!on |to )(?P<items>.+?) (?:to|on|onto) (?:\w+ ){0,3}(?:(?:shopping|grocery) list|list for shopping)']
    examples: [the shopping list should have onions on it as well, get coffee written down for the next shop,
      i could do with rice going on the grocery list, do not let me leave the supermarket without butter,
      we will want more flour next time we shop, make a note to pick up lemons, butter is one for the shopping list,
      we have no tea left so put it on the list, i want something else on my shopping list]
  - sentences:
      - "(<i> [also] (need|have|want|have got) to|<i> (must|should)|remember to|do not forget to|remind (me|us) to) (buy|pick up) {items} [<shops>] [<too>] [<next_shop>|tomorrow|later]"
      - "{items} (on|for|onto|to) <named>"
      - "<named> {items}"
      - "<next_shop> (<i> (need|want|must get|need to (get|buy))|remind me to (get|buy)) {items}"
      - "[make a] note [down] [that] <i> (need|(am|are) out of) [to (buy|get)] {items}"
      - "do not let (me|us) forget [to (buy|get)] {items} [<shops>|<next_shop>]"
      - "(<i> [also] (need|have) to get|<i> need|get|buy) {items} <shops>"
      - "buy {items}"
      - "<i> [will] [also] need (to get|to order) (more|some more|some) {items}"
      - "<i> [will] [also] need (more|some more) {items}"
    strict: true
    addressed: true
  - sentences:
      - "<out> {items} [left] <so> (<put>) [<them>] <to> <list>"
      - "<out> {items} [and] [<i>] (need|want) <them> [to be] [added|put] <to> <list>"
      - "<out> {items} [left] <so> update <list>"
    arguments: {used_up: "true"}
  - sentences:
      - "[we [will] [also]] need {items} [<too>]"
      - "[also] (add {items} [to it]|(<put>) {items} on (it|there)) [<too>|instead]"
      - "(<i> [also] ((need|have|have got) to|must|should|had better)|remind me to) (get|grab|stock up on) {items} [<too>] [<next_shop>|tomorrow|later]"
      - "((put|write|jot|note) {items} down|(put|write|jot|note) down {items} [<too>]|<i> (am|are) going to need {items})"
      - "(we could do with|<i> could (do with|use) [some] more) {items}"
    when: [not cooking, not ordering]
    strict: true
    addressed: true
  - sentences: ["[also] (add|put on) {items} [to it] [<too>]", "[<i> [also] need] {items} <too>", "{items}", "(and|also|plus) {items} for {anything}"]
    when: [after add_to_shopping_list]
    strict: true
  - {sentences: ["(and|also|plus) (a|an|some) {items}"], when: [after add_to_shopping_list, not cooking], addressed: true}
  - sentences: ["[yes] (add|put) (both|them both|both of (them|those)|them all|all of (them|those)|all three) [on|<to> <list>]"]
    arguments: {items: them}
    when: [not cooking, not ordering]
  - sentences: ["[also] add {items} [to it] [<too>]"]
    when: [after read_shopping_list]
    strict: true
  - sentences:
      - "[<wish>] (add|put) [something|an item|some things|a few things|items] <to> <list>"
      - "[<wish>] (start|make|create|update) (a|my|the) (shopping|grocery) list"

remove_from_shopping_list:
  - sentences:
      - "[<wish>] (remove|take|delete|drop|erase|scratch|get rid of|cancel|clear|knock) {items} (from|off|of|off of|out of) <list> [<why>]"
      - "[<wish>] (<drop>) {items} [that (is|are)] (on|in|from) <list>"
      - "(get|<i> (want|need)) {items} (removed|deleted|taken) (from|off) <list>"
      - "[<wish>] (<at_list>|(update|change|edit) <list> [by|to]) [please|can you] (<drop>) {items}"
      - "(<spare>) {items} [any more|anymore|after all|already] <so> (<drop>|take|cross) (it|them|that|those) (from|off|off of) <list>"
      - "(<drop>) {items} <i> do not (need|want) (it|them) on <list> [any more|anymore]"
      - "<list> (should not|does not need to) (have|include) {items} [on it] [any more|anymore]"
      - "<list> needs {items} (taken off|removed|deleted)"
      - "<i> (do not|no longer) (need|want) {items} on <list> [any more|anymore]"
      - "{items} (can|should|needs to|need to) (come|be (removed|deleted|taken)) (from|off) <list>"
      - "<i> (do not|no longer) need {items} [any more|anymore] [so] (forget|scrap|drop|remove) (it|that|them|those)"
      - "<i> (do not|no longer) need to buy {items} [any more|anymore|after all]"
    cues: ['\b(remove|delete|take)\b.*\b(shopping|grocery) list']
    examples: [the bananas can come off the shopping list, we will not be buying cheese after all so lose it from the list,
      the grocery list should not have sugar on it, i no longer want rice on the list]
  - sentences:
      - "(remove|delete|take off|scratch|scrap|lose|ditch|forget|forget about|never mind|do not bother with) {items} [after all]"
      - "take {items} [back] off [again]"
      - "<i> (do not|no longer) need {items} [any more|anymore|after all]"
    when: [not cooking, not ordering]
    strict: true
    addressed: true
  - sentences: ["take (it|that|them|those) [back] off [again]"]
    arguments: {items: it}
    when: [after add_to_shopping_list, not cooking]
  - sentences: ["(not|no|leave off|leave out|skip) the {items} [after all]"]
    when: [at the list, not ordering]
    strict: true
  - {sentences: ["(remove|delete|take off) the {items}", "take the {items} off [<why>]"], when: [at the list, not ordering]}
  # With no reason given, it may as well come off the heat.
  - {sentences: &found ["take the {items} off <spare> (some|it|them|one|any)", "take the {items} off <i> [have] found (some|it|them|one)"],
     when: [cooking, after add_to_shopping_list], strict: true}
  - {sentences: *found, when: [cooking, after read_shopping_list], strict: true}

swap_on_shopping_list:
  - sentences:
      - "[<wish>] (<drop>) {items} and (add|put) {instead} <to> <list>"
      - "(on|from|update) <list> (<drop>) {items} and add {instead}"
      - "[<wish>] (<drop>|take) {items} (from|off|off of) <list> and ((add|put) [on]|replace (it|them) with) {instead} [instead|on it|in its place]"
      - "[<wish>] (replace|swap|change|switch) {items} ((with|for|to) {instead} (on|in) <list>|(on|in) <list> (with|for) {instead})"
  - sentences: ["(<drop>) {items} and add {instead} [instead]"]
    when: [not cooking, not ordering]
    addressed: true
  - sentences:
      - "(replace|swap|change|switch) {items} (with|for|to) {instead}"
      - "[get|add|put|make (it|that)] {instead} (instead of|rather than|in place of) {items}"
      - "[no] (not {items} [but] {instead}|{instead} not [just] [any] [the] [normal|regular|ordinary|plain] {items})"
    when: [at the list, not ordering]
    strict: true

choose_kind_on_shopping_list:
  - sentences: ["[make (it|that|them|those)|make sure (it is|they are)|get] [the] {kind} [one|ones|kind|sort]"]
    when: [after add_to_shopping_list, not cooking]

change_shopping_amount:
  - sentences:
      - "(change|set|update) {items} (to {amount} on <list>|on <list> to {amount})"
      - "make (it|that) {amount} [of] {items} on <list>"
  - sentences: ["change {items} to {amount}", "make (it|that) {amount} [of] {items}", "<i> only need {amount} [of] {items}"]
    when: [not cooking, not ordering]
    strict: true
  - sentences: ["[no] [better] (make (it|that)|change (it|that) to) {amount} [instead]", "[no] {amount} (actually|instead|of (it|them|that|those))", "no {amount}", "(about|around|just|only) {amount}"]
    arguments: {items: the last thing}
    when: [after add_to_shopping_list]
  - {sentences: ["make (it|that) {amount} [of] {items}"], when: [cooking, after add_to_shopping_list], strict: true}
  - {sentences: ["[no] {amount} [of] {items} (actually|instead)"], when: [at the list, not ordering], strict: true}
  - {sentences: ["[make it] {amount} of (it|them|that|those)"], arguments: {items: the last thing}, when: [after swap_on_shopping_list]}

tick_off:
  - sentences:
      - "(tick|check|cross|mark|strike) off {items} [(from|on) <list>]"
      - "<tick> {items} off [[of|from|on] <list>]"
      - "mark {items} [as] (bought|purchased) [on <list>]"
      - "(mark {items} [as] (done|complete|completed)|(complete|tick) {items}) (on|in|from) <list>"
      - "<i> [have] got {items} (from|on|off) <list>"
    likely: [tick off the milk]
  - sentences:
      - "<got> {items} [<shops>] [today|earlier|this morning|yesterday|on (the|my) way (home|back)|after work] [<too>]"
      - "<i> [have] [just] ((got|came|come|am|are) (back|home) [<shops>|from shopping] with|brought (home|back)) {items}"
      - "(bought|tick) {items}"
      - "(<got>|<i> got) {items} but (they (had no|did not have|were out of)|there (was|were) no|[<i>] could not (find|get)) {anything}"
    strict: true
    addressed: true
  - sentences: &had ["<i> (already have|have already got|already got) {items}", "<i> have {items} already"]
    when: [after read_shopping_list]
    strict: true
  - {sentences: *had, when: [after add_recipe_to_shopping_list], strict: true}
  - {sentences: *had, when: [after plan_dinners], strict: true}
  - sentences: ["[just] (got|picked up|grabbed) {items} [today|earlier|this morning|<shops>]", "found {items}"]
    when: [not cooking]
    strict: true
    addressed: true
  - {sentences: ["<i> [have] [already] got the {items}"], when: [not cooking, not ordering, shopping], strict: true, addressed: true}
  - sentences: ["[<i> [have]] got {items} [<too>]", "{items} [<too>]"]
    when: [after tick_off]
    strict: true
  - sentences:
      - "(<tick> off (everything|it all|them all|the rest|the whole list)|<tick> (everything|it all|them all|the rest) off) [[on] <list>]"
      - "<got> (everything|it all|the rest) [on <list>]"
      - "<i> [have] got everything on <list>"
      - "<i> [have] (done|did|finished) the shopping"
      - "((<got>|<i> [have] got|<tick> off) (everything|it all|the rest) [on <list>]|<tick> (everything|it all) off) <but> {apart_from}"
    arguments: {everything: "true"}
    addressed: true

untick:
  - sentences: ["(untick|uncheck|un tick|un check) {items} [on <list>]", "<i> did not (buy|get) {items} after all"]
  - sentences: ["(<i> (could not|did not) (find|get)|(they|the shop) (did not have|(was|were) out of|had no)) [any] {items}"]
    when: [not cooking, not ordering]
    strict: true
    addressed: true

clear_shopping_list:
  - sentences:
      - "[<wish>] (clear|empty|wipe|delete|erase|reset|clear out|throw away|scrap|get rid of|remove) (<list>|(the|my) (whole|entire) [shopping|grocery] list)"
      - "[<wish>] (remove|delete|take|clear|erase) (everything|all|it all|all [the|of the] (items|things)) <off> <list>"
      - "start (a (new|fresh) [shopping|grocery] list|<list> (again|over|afresh|from scratch))"
      - "(clear <list>|(remove|delete|clear|take) [off] everything [off|<off> <list>]) <but> {apart_from}"
    addressed: true
  - sentences:
      - "(clear|remove|delete|take off) [all] [the] (ticked|checked|bought|completed|crossed) [off] (items|things|ones) [<off> <list>]"
      - "(tidy|tidy up|clean up) <list>"
      - "(clear|remove|delete|take) (everything|what|the things|the items) [that] (<got>|<i> [have] (got|ticked [off])|is ticked [off]) [<off> <list>]"
    arguments: {only_ticked: "true"}

read_shopping_list:
  - sentences:
      - "[<wish>] [read|read me|read out|read back|give me|hear|check|go through|list|what is|say|repeat] <named> [again|back|out|aloud] [to me]"
      - "(what|which) [else|items|things] (is|are|do <i> have|have <i> got|did <i> put|have <i> put) [still|left|there|currently] (on|in) <named> [again|today|so far]"
      - "[read|read me|tell me|list] (what is|what <i> have|everything|[all] the (items|things)) (on|in) <named>"
      - "what [else|groceries] (do <i> [still] (need|have) to|should <i>|is [there] left to) (buy|get <shops>|pick up) [<shops>|today]"
      - "what [else] do <i> need <shops>"
      - "<i> (am|are) (at|in|off to|going to) the (shop|shops|store|supermarket) what do <i> need [to (get|buy)]"
      - "(is there|do <i> have) anything [left] on <list>"
      - "is <list> empty"
      - "what [else] (do <i> (need|have) to|should <i>|am i (supposed|going) to) ([go] (shop|shopping) for|(buy|get|pick up) when <i> (shop|go shopping))"
      - "what (groceries|food) do <i> [still] need [to get] [<shops>|today]"
      - "what (does <named> (say|have [on it]|look like|contain|include)|have <i> (added|written|listed) <to> <named>)"
      - "[<wish>] (know|hear|go over|review|run through|recite|name|list off|list out|read off) [what is on|what <i> have on|everything on|[all] the (items|things|contents) (on|in|of)] <named>"
      - "(what are|list|read [me]|give me) [all] the (items|things|contents|groceries) [that] [are|<i> (have|put|added)] (on|in|of|to) <named>"
      - "(remind me|let me (know|hear)) [of] (what (is|<i> (have|put))|the (items|things)) (on|in) <named>"
      - "do <i> have a (shopping|grocery) list"
    likely: [what's on the shopping list]
    cues: ['\b(what|read|hear)\b.*\b(shopping|grocery) list']
    examples: [run through the shopping with me, which groceries have we written down, what am i meant to get at the supermarket,
      i would like to hear my grocery list, what does the shopping list look like, remind me what we are buying]
  - sentences: ["(read|read me|read out|read back|what is [left] on) (my|our) list [again]"]
  - {sentences: ["what is on the list [now|again]"], when: [cooking]}
  - sentences:
      - "read (it|that) [all] [back|out] [to me]"
      - "what [else] is [still] (left|on (it|there)) [so far]"
      - "what have <i> got so far"
      - "[is there] anything [else] (left|on (it|there))"
    when: [at the list, not ordering]
  - sentences: ["how many (things|items) [(are|is that|do <i> have) [there|left|on (it|there)]]"]
    arguments: {count_only: "true"}
    when: [at the list, not ordering]
  - sentences: ["(read|read me|read out|read back|what is [left] on) the list [again|so far]"]
    when: [not cooking]
  - sentences:
      - "what [else] is [there] (left|still) to (get|buy)"
      - "what [else] (do <i> still (need|have)|have <i> [still] got [left]) to (get|buy)"
      - "what [else] (am i|are we|have <i> run) (out of|low on)"
      - "what [else] (needs (buying|getting)|(am i|are we) buying)"
    when: [not cooking]
  - sentences:
      - "what [else] do <i> need [to (get|buy)] (from|in|at) [the] {aisle} (aisle|section|counter|department)"
      - "(read|list|give) [me|out] [just|only] the {aisle} [items|things] [on <list>]"
      - "(is there|do <i> need) anything (from|in) [the] {aisle} [aisle|section|counter] [on <list>]"
      - "(what|which) {aisle} [items|things] (is|are) [there] on <list>"
    strict: true
  - sentences: ["how many (things|items) (are|do <i> have) [there|left] on <list>", "how long is <list>"]
    arguments: {count_only: "true"}

check_shopping_list:
  - sentences:
      - "(is|are) [there] {items} <on> <list> [already|yet]"
      - "[check|see] (if|whether) <list> (has|includes) {items} [on it]"
      - "do <i> need (to (buy|pick up) {items} [<shops>]|[to get] {items} <shops>)"
      - "(do <i> have|have <i> got|(did|have) (<i>|you) [already] (put|add|added)) {items} <to> <list> [already|yet]"
      - "[check|see] (if|whether) {items} (is|are) [already] (on|in) <list>"
      - "[check|see] (if|whether) <i> [have] [already] (have|put|added|wrote|listed|included|(remembered|forgot) to (put|add)) {items} <to> <list>"
      - "(is|are) {items} (something|among the things|one of the things) [that] <i> (have|put) on <list>"
      - "does <list> (have|include|contain) {items} [on it]"
      - "(how many|how much) {items} (is|are|do <i> have) on <list>"
      - "(check|search|look (at|in|on|through)) <list> (for|(to|and) see (if|whether) (it has|<i> have|there (is|are))) {items} [on it]"
      - "(check|look at) <list> (to|and) see (if|whether) {items} (is|are) (on it|on there|there|listed)"
      - "(did <i> (remember|forget) to (put|add)|did <i> (write|include|list)|have <i> (written|included|listed)) [down] {items} [down] <to> <list>"
      - "(has|have|was|were|did) {items} [already] [been|get] (added|put|included|make it) <to> <list> [yet]"
      - "(is|are) {items} (included (on|in)|part of|one of the (things|items) on|something on|an item on) <list>"
      - "on <list> (do <i> have|is there|are there) {items}"
    cues: ['\b(?:did|have|if|whether) (?:i|we) (?!need|want|can)(?:\w+ ){0,3}(?:put|add|added) (?P<items>.+?) (?:to|on) (?:\w+ ){0,2}list']
    examples: [i can not remember if rice is already on the shopping list, look and see whether we wrote down butter to buy,
      was coffee one of the things on my grocery list, did onions ever make it onto the shopping list]
  - sentences: ["do <i> need to get [any|more] {items}", "(did|have) (<i>|you) [already] (add|added) {items} [yet]", "(did|have) (<i>|you) put {items} (on|down) [there|it] [already|yet]", "(is|are) {items} [already] on (there|it) [already|yet]"]
    when: [not cooking]
    strict: true
  - sentences:
      - "((do <i> have|have <i> got|is there|are there) {items}|(is|are) {items}) (on (it|there)|down) [already|yet]"
      - "did you (get|catch) the {items}"
      - "how (many|much) {items} (did <i> (put down|put on|add|say)|(is|are) on (it|there)|(have <i> got|do <i> have) (down|on (it|there)))"
    when: [at the list, not ordering]

read_ticked_off:
  - sentences: ["what (have <i>|did <i>|is|has been) [already] (tick|ticked|check|checked|cross|crossed) off [<list>] [already|so far]"]

newest_on_shopping_list:
  - sentences: ["what (was|is) the last (thing|item) (<i>|you) (added|put) <to> <list>"]
  - sentences: ["what (was|is) the last (thing|item) (<i>|you) added"]
    when: [not cooking]

add_recipe_to_shopping_list:
  - sentences:
      - "[<wish>] (add|put) <needs> (for <it_all> [<to> <list>]|<to> <list> [for <it_all>])"
      - "and <needs> for (<it_all>|[<the>] {dish}) <to> <list>"  # as "add" is often heard
      - "add (what <i> need|what is missing|what <i> (am|are) missing|the missing ingredients)"
      - "[<wish>] (add|put) <needs> for [making] [<the>|a] {dish} [recipe] [<to> <list>]"
      - "[<wish>] (add|put) <needs> [for (<it_all>|[<the>] {dish})] [<to> <list>] <but> [the] {without}"
      - "[<wish>] (get|buy|add) [me] <needs> for [making] [<the>|a] {dish}"
      - "[<wish>] (add|put) [the] {dish} (ingredients|recipe) <to> <list>"
      - "[<wish>] (add|put) (this|that|the) (recipe|dish) <to> <list>"
      - "[<wish>] (add|put) <needs> <to> <list> for [<the>] {dish}"
      - "[<wish>] (make|create|write|start|give) [me] a (shopping|grocery) list for (<it_all>|[<the>] {dish} [recipe])"
      - "(<i> want to|<i> (am|are) going to) (make|cook) [<the>|a] {dish} [tomorrow|tonight|(on|at|this|next) {anything}] <so> (add|put) <needs> <to> <list>"
      - "[<wish>] (shop|(buy|get) (the ingredients|everything|the stuff|the shopping)) for (<it_all>|[<the>] {dish})"
    likely: [add what I need for this]
    examples: [write down whatever we are short of for this recipe, the missing ingredients should go on the shopping list,
      put the things i lack for that dish on my list, i want to buy what this recipe calls for]
  - sentences:
      - "(add|put) (all [of] the ingredients|every ingredient) [for (<it_all>|[<the>] {dish})] [<to> <list>] (anyway|even what <i> have|regardless)"
      - "add (the rest|those|them|what you skipped|the skipped (ones|things|items)) (too|as well|anyway)"
    arguments: {everything: "true"}

missing_from_pantry:
  - sentences: ["what do <i> (need|have) to (buy|get) for <it_all>"]
    when: [cooking]

remove_recipe_from_shopping_list:
  - sentences:
      - "(remove|take|delete) (the ingredients|everything|the things|what <i> need) for (<it_all>|[<the>] {dish}) (from|off|off of) <list>"
      - "(remove|take|delete) [the] {dish} ingredients (from|off|off of) <list>"
      - "(remove|take|delete|drop) [<the>] {dish} (from|off|out of) <the> [meal|dinner] plan"

share_shopping_list:
  - sentences:
      - "[<wish>] (send|share|export|text|email|copy|put|get|transfer) <list> (to|on|onto|with) (me|my (phone|mobile|iphone|cell phone))"
      - "[<wish>] ((send|text|email) me|share|export|print) <list>"
      - "[show|give|make] [me] (<list> as a qr code|[a|the] qr code (for|of) <list>)"
    examples: [i want the shopping list with me at the store, how do i get the list on my phone, let me scan the grocery list]
  - sentences: &send_it ["(send|text|email|share|put) (it|that) (to|with|on) (me|my (phone|mobile))", "(send|text|email) me (it|that)"]
    when: [after add_to_shopping_list, not ordering]
  - {sentences: *send_it, when: [after read_shopping_list, not ordering]}

how_to_export_list:
  - sentences: ["[<wish>] (export|save|download|give me) <list> (as|to|in|into) [a] (csv|c s v|text|excel|spreadsheet|file) [file]"]

price_shopping_list:
  - sentences:
      - "(how much (is|will|would|does)|what (will|would|does)) <the> [meal|dinner] plan [cost|be|come to]"
      - "[roughly|about] (how much|what) (is|will|would|does) (<list>|everything on <list>|<the> [weekly|big] shop) [going to] (cost|be|come to) [me|us] [(at|from) {shop}]"
      - "(how much is|price|price up|what is the (cost|price|total) (of|for)) (<list>|everything on <list>) [(at|from) {shop}]"
  - sentences: &total
      - "(how much|what) (is|will|would|does) (all [of] (that|this|it)|(that|it) all|that lot|the lot|everything|the shopping) [going to] (cost|be|come to) [me|us] [(at|from) {shop}]"
      - "(how much|what) (is|will|would|does) (that|it) [going to] come to"
      - "what is the (total|damage) [so far]"
    when: [at the list, not ordering]
  - {sentences: *total, when: [plan offered, not ordering, shopping]}
  - sentences: ["(how much|what) (is|will|would|does) (that|it) [going to] cost [me|us] [(at|from) {shop}]"]
    when: [at the list, not ordering, not offered]

dearest_on_shopping_list:
  - sentences: ["(what|which) is the (most expensive|dearest|priciest) [thing|item] on <list>"]
  - sentences: ["[what is|which is] the (most expensive|dearest|priciest) [thing|item|one] [on (it|there)]"]
    when: [at the list, not ordering]

cheapest_shop_for_list:
  - sentences:
      - "(where|(which|what) (shop|store|supermarket)) is [the] (cheapest|cheaper|best) for <list>"
      - "where (is|would) <list> [be] [the] (cheapest|cheaper)"
      - "compare (shops|stores|prices) for <list>"

shopping_list_to_cart:
  - sentences:
      - "[<wish>] (order|buy) (<list>|(everything|what is|the (things|items)) on <list>) [(from|at) {shop}] [online]"
      - "[<wish>] (put|add|move|copy|turn|make) (<list>|everything on <list>) (in|into|to) [<the>|a|an] [{shop}] (cart|basket|order|trolley) [(from|at) {shop}]"
      - "[<wish>] fill <the> (cart|basket) [at {shop}] (from|with) <list>"
      - "[<wish>] send <list> to {shop}"
    examples: [have the groceries on my list delivered, get the shop to bring what is on the shopping list]
  - {sentences: ["order (it|that|them|those|everything|the lot) [all] [(from|at) {shop}] [online]"], when: [at the list, not ordering]}

vet_shopping_list:
  - sentences:
      - "[is there] anything on <list> [that] {person} (can not|should not) (have|eat)"
      - "[is there] anything on <list> [that] {person} (am|is|are) allergic to"
      - "is (<list>|everything on <list>) (safe|okay|alright) for {person}"
      - "check <list> for (allergens|allergies)"
  - sentences:
      - "is (<list>|everything on <list>) ([(safe|okay|alright|fine|suitable) for [a|an]] {diet} [free|allergy]|free (of|from) {diet})"
      - "[is there] anything (with|containing) {diet} [in it] on <list>"
  - sentences: ["[is there] anything on (it|there) [that] {person} ((can not|should not) (have|eat)|(am|is|are) allergic to)"]
    when: [at the list]

plan_dinners:
  - sentences:
      - "[<wish>] plan [out] [me|us] {request}"
      - "[<wish>] (make|create|give|write|do|put together) [me|us] a [weekly] (meal|dinner) plan [[for|with|of] {request}]"
      - "[<wish>] meal plan [for] {request}"
      - "add {request} to <the> [meal|dinner] plan"
    likely: [plan four dinners, plan four dinners for under forty dollars]
    cues: ['\bplan\w*\b.*\b(dinners|meals)\b']
    examples: [sort out our dinners for the week, work out five evening meals and the shopping for them,
      i need a week of meals planned, line up three suppers for the next few days]
  - {sentences: ["add {request}"], when: [plan offered, not ordering], strict: true, addressed: true}

read_meal_plan:
  - sentences: ["what (is|are we (having|eating)) [for dinner|planned] (on|for) (day|night) {dinner}"]
    strict: true
  - sentences: ["(what is [on|in]|read [me]) <the> plan [again]"]
    when: [not cooking]
  - sentences:
      - "(what is [on|in]|read [me]) <the> (meal|dinner) plan [for this week]"
      - "what (are we|am i) (eating|having|cooking) this week"
      - "(what|which) [dinners|meals|dishes] (did|have) (<i>|you) (plan|planned|shop for|shopped for) [for] [this week]"
  - sentences:
      - "what ((are we|am i) (having|eating|cooking)|is [planned] for (dinner|tea|supper)|is planned) [on|for] {dinner} [night]"
    when: [planned, not ordering]

plan_dish:
  - sentences: ["(plan|move|switch) [<the>] {dish} (for|to) {day}", "put [<the>] {dish} (down|on the (plan|menu)) for {day}"]
    when: [not ordering]
    strict: true
    addressed: true

swap_dinner:
  - sentences:
      - "[<wish>] (swap|change|replace|switch) [out] {dinner} [out] [(for|with|to) (something else|another [one]|a different one|{wishes})]"
      - "(<i> do not (want|like|fancy)|not|something (else|different) (for|instead of)) {dinner}"
    likely: [swap the second one]
    when: [plan offered]
    strict: true
  - sentences:
      - "[<wish>] (swap|change|replace|switch) [out] {dinner} (in|on) <the> [meal|dinner] plan [(for|with|to) (something else|{wishes})]"
    strict: true

cancel_meal_plan:
  - sentences: ["[<wish>] (cancel|clear|scrap|delete|forget|drop) <the> [whole] (meal|dinner) plan"]
    addressed: true

nothing:
  - examples: [add this song to my playlist, put the dentist on my to do list, what is on my calendar for friday,
      she went shopping for shoes, delete my work list, he bought a new car last week, add the flour to the bowl,
      take the pan off the heat, the waiting list is very long, make a list of people to invite]
