rules:
  cart: "[<the>] [shopping] (cart|basket|trolley)|<the> order"
  wish: "<want>|i want|i need|i would like|we would like|help me|i am ready to|we are ready to"
  place: "somewhere|anywhere|a (place|restaurant|shop|takeaway|store|spot)|places|restaurants"
  does: "does|do|has|have|sells|sell|serves|serve|delivers|deliver|makes|make"
  takeaway: "takeaway|take away|takeout|take out|delivery"
  ask: "add|order|get me|get us|give me|<i> [would] [also] (like|want)|<i> will [also] (have|take|get)|(can|could|may) <i> [also] (have|get)|lets (have|get|add)"
  they: "they|you"
  last: "last time|last|yesterday|before|previously|recently|last week|the other day|last night"

find_shop:
  - sentences:
      - "[find [me|us]|is there|i (want|need|fancy)|know] (<place>) [nearby|near me] ((that|which) <does>|with|for|selling|serving|to (get|order)) [a|some] {craving} [food]"
      - "(who|(which|what) (place|places|shop|shops|restaurant|restaurants)) <does> {craving} [food]"
      - "where (can|could|do) <i> order [a|some] {craving} [food] [from]"
      - "(find [me|us]|is there|i (want|need|fancy)) (a|an) {craving} (place|restaurant|shop|joint|<takeaway>) [nearby|near me]"
      - "<wish> [get|order|have] [a|some] {craving} [food] (<takeaway>|delivered)"
      - "[<wish>] order [me|us] [some|a] {craving} (food|for delivery|<takeaway>)"
      - "(find|look up|search for|recommend) [me|us] [a|an|some] {craving} (<takeaway>|near me|nearby)"
      - "[<wish>] (start|make|place) (an|a <takeaway>) order"
      - "[<wish>] (order [me|us] [in|food|some food|dinner|lunch|something [to eat]|[a|some] <takeaway>]|get [a|some] <takeaway>) [tonight]"
      - "(where|who|(which|what) (restaurants|places)) can <i> order from"
      - "find [me|us] a (restaurant|takeaway)"
      - "[<wish>] (open|order from) (a|the) {craving} (place|restaurant|shop)"
      - "(is there|are there|do you know) (any|a|some) [good] {craving} [food|<place>] (nearby|near me|near here|around here)"
      - "[<wish>] (get|have) [me|us] [a|some] {craving} [food] (delivered|sent over|brought round) [tonight]"
      - "[how about|what about|<i> (fancy|feel like|want|could do with)|<i> (am|are) in the mood for|lets (get|have|do)|shall we (get|have|do)] [getting|ordering] [a|an|some] [{craving}] <takeaway> [food] (tonight|for dinner|for lunch|instead)"
      - "(how about|what about|<i> (fancy|feel like|want|could do with)|<i> (am|are) in the mood for|lets (get|have|do)|shall we (get|have|do)) [getting|ordering] [a|an|some] [{craving}] <takeaway>"
      - "(<wish>|can we|<i> (fancy|feel like)) (order|ordering) (in|out) [some] [{craving}] [food] [tonight]"
      - "(what|which) (<takeaway>|takeaways|restaurants) (are there|do <i> have|can <i> get|do you know|deliver) [nearby|near me|around here]"
      - "(who|which places|what places) (delivers|deliver|<does> <takeaway>) [nearby|near me|around here|here]"
      - "(where|who) can <i> get [a|some] [{craving}] (<takeaway>|delivered) [from]"
    cues: ['\b(?:order|get|find|want|fancy|like)\b.*\b(?:take ?aways?|takeouts?)\b']
    examples: [is there anyone who will bring us a curry, i can not face cooking so find a place for burgers,
      which of our restaurants is good for noodles, we fancy ordering in tonight,
      who does indian or chinese round here, is there a place that does italian or greek, find a thai or mexican takeaway]

how_to_order:
  - sentences:
      - "(does|will) (<the> (restaurant|shop|place)|{shop}) (deliver|(do|have|offer) <takeaway>)"
      - "do they (deliver|(do|have|offer) <takeaway>)"
      - "(can|how do) <i> (get|order) [a] <takeaway> from {shop}"
  - sentences: ["what is (the [phone] number (for|of) {shop}|{shop} phone number)", "(call|phone|ring) {shop}"]
    arguments: {contact: "true"}
    strict: true

open_shop:
  - sentences:
      - "[<wish>] (open|open up|go to|switch to|pull up) {shop}"
    strict: true
  - sentences: ["[yes] [<wish>] (open (it|that|that one|them) [up]|(order|go) (from|with) (them|there)|order there)"]
    when: [shop found]
  - sentences:
      - "[<wish>] (order [me|us] [some|a] [something|food|dinner|lunch|<takeaway>] from|(start|place|make) an order (at|with|from)) {shop}"
      - "[<wish>] (open|open up) the (shop|restaurant|store) {shop}"

close_shop:
  - sentences: ["(close|leave|exit) ({shop}|<the> (shop|restaurant|store|menu|cart|basket))"]
    strict: true
  - sentences: ["close (it|that|this)", "stop ordering"]
    when: [ordering]

read_menu:
  - sentences:
      - "(what is on|read [me]|give me|tell me) the menu [(at|for|from|of) {shop}]"
      - "show [me] the menu (at|for|from|of) {shop}"
      - "what (does|do) {shop} (have|sell|serve|do)"
      - "what [kind of|kinds of|sort of] {about} (does|do) {shop} (have|sell|serve|do)"
      - "(does|do) {shop} (have|sell|serve|do) [any|a] {about}"
      - "(what is on|read [me]|show [me]) [the] {shop} menu"
    strict: true
    examples: [take me through what the restaurant offers, what is there to choose from on their menu]
  - sentences:
      - "what [else] (do <they> (have|sell|serve|do)|have <they> got|is there|can <i> (get|order))"
      - "[the] menu"
      - "(what|which) [kind of|kinds of|sort of|types of|size|sizes of] {about} (do <they> (have|sell|serve|do)|have <they> got|are there|is there|are on the menu)"
      - "(do <they> (have|sell|serve|do)|have <they> got|is there|are there) [any] {about} [on the menu]"
    when: [ordering]
    strict: true
  - sentences:
      - "(how much (is|are|for)|what is the price of) {about} [there|here]"
      - "(how much|what) (does|do|would|will) {about} (cost|be) [there|here]"
    arguments: {asks: price}
    when: [ordering]
    strict: true
  - sentences: ["(what is|which is|what are) (the|their|your) (cheapest|least expensive) (thing|dish|item|{about}) [on the menu|they have|there|here]"]
    arguments: {asks: cheapest}
    when: [ordering]
    strict: true
  - sentences: ["what is the (cheapest|least expensive) (thing|dish|item) (on the menu [at {shop}]|at {shop})"]
    arguments: {asks: cheapest}
  - sentences: ["what (do they (have|sell|serve|do)|have they got)", "what {about} do they (have|do)"]
    when: [shop found]
  - sentences: ["(do they (have|sell|serve|do)|have they got) [any] {about}"]
    when: [ordering, not cooking]
  - sentences: ["do they (sell|stock) [any] {about}", "does {shop} stock [any] {about}"]
    when: [not cooking, not ordering]
    addressed: true
  - sentences: ["what (is|comes|goes) (in|on|with) {about}", "tell me about {about}"]
    arguments: {asks: contents}
    when: [ordering]
    strict: true

menu_for_diet:
  - sentences:
      - "(do <they> (have|do)|have <they> got|is there|are there) (anything|something|any) [that is] {diet} [dishes|options|food] [on the menu]"
      - "what (is {diet}|{diet} (dishes|options|food) (do <they> have|are there)) [on the menu|there|here]"
      - "what (can|could) (he|she|they|my {anything}) (have|eat) [there|here]"
    when: [ordering]
  - sentences: ["does {shop} (have|do) (anything|something|any) [that is] {diet} [dishes|options|food]"]
    strict: true

add_to_cart:
  - sentences:
      - "[<wish>] [also] (add|put|throw|stick) {items} (to|in|into|on) <cart>"
      - "[<wish>] order [me|us] {items} (from|at) {shop}"
    examples: [i would like a pizza put in the basket, a salad should go on the order as well,
      order two burgers from the diner, order me a risotto from giovanni's]
  - sentences: ["[<wish>] order [me|us] {items} [for (dinner|lunch|delivery)|tonight]", "[<wish>] get [me|us] {items} from {shop}"]
    strict: true
    addressed: true
  - sentences:
      - "[also] (<ask>) {items} [too|as well|with (that|it)]"
      - "{items} [too|as well]"
    when: [ordering, not cooking]
    strict: true
  - {sentences: ["[yes] {items}"], when: [after read_menu, asked, not cooking], strict: true}
  # While a dish is cooking, "add the cheese" is for the cart only straight after talk of it.
  - {sentences: &asked ["[also] (<ask>) {items} [too|as well]"], when: [after add_to_cart], strict: true}
  - {sentences: *asked, when: [after open_shop], strict: true}
  - {sentences: *asked, when: [after read_menu], strict: true}
  - sentences: ["(add|order|<i> would like|<i> will (have|take)|(can|could) <i> (have|get)) {items}"]
    when: [ordering, not cooking]
    addressed: true

remove_from_cart:
  - sentences: ["[<wish>] (remove|take|delete|drop|cancel) {items} (from|off|out of) <cart>"]
  - sentences:
      - "(remove|take off|take out|delete|drop|cancel|lose|forget|scratch|get rid of|no more) {items}"
      - "take {items} (off|out)"
      - "[actually] (no|skip) {items} [after all]"
      - "<i> do not want {items} [any more|anymore|after all]"
    when: [ordering]
    strict: true
  - sentences: ["(remove|take out) {items}", "take {items} (off|out)"]
    when: [ordering, not cooking]

  - {sentences: ["(take (it|that|them) (off|out)|remove (it|that|them))"], arguments: {items: it}, when: [ordering, not cooking]}
change_cart:
  - sentences:
      - "(make|change|swap|switch|replace) {item} [to|for|with] ({quantity}|{choice}) [instead]"
      - "(make|change) (it|that) [to] {quantity} {item} [instead]"
      - "<i> only (want|need) {quantity} {item}"
    when: [ordering, not cooking]
    strict: true
  - sentences: &that
      - "(make|change) (it|that|them|those) [to] ({quantity} [of them|of those]|{choice}|{quantity} {item}) [instead]"
      - "<i> only (want|need) {quantity} [of them]"
      - "{choice} instead"
    when: [after add_to_cart]
    strict: true
  - sentences: *that
    when: [after change_cart]
    strict: true

note_in_cart:
  - sentences: ["(make|can <i> (have|get)) (it|that|them|{item}) {note}", "{note} (on|in|with) (it|that|them|{item})"]
    when: [ordering, not cooking]
    strict: true

read_cart:
  - sentences:
      - "(what is|what do <i> have|what have <i> got) (in|on) <cart> [so far]"
      - "(read|read me|read back|show|show me|check|repeat|review) <cart> [back] [to me]"
    examples: [run through my basket, what have we put in the cart so far]
  - sentences: ["what (have <i> got|do <i> have|have <i> ordered) so far", "what is <the> order [so far]"]
    when: [ordering]
  - sentences: ["(how much is|what is the total (of|for|in)) <cart>", "(how much|what) (does|will) <cart> (cost|come to|be)"]
    arguments: {total_only: "true"}
  - sentences:
      - "[what is] [the|my] total [so far]"
      - "(how much|what) (is|does|will) (that|it|this) [all] (come to|altogether|in total|so far|now)"
    arguments: {total_only: "true"}
    when: [ordering]

finish_cart:
  - sentences: ["that (is|will be) (all|it|everything)", "nothing else", "(i am|we are) (done|finished) ordering"]
    when: [ordering, not cooking]

empty_cart:
  - sentences:
      - "[<wish>] (empty|clear|cancel|delete|scrap|forget|recall|take back|call off) (<cart>|<the> (whole|last) order|<the> {anything} order)"
      - "(remove|take|delete) everything (from|out of|off) <cart>"
    addressed: true
  - {sentences: ["[forget it] (cancel|scrap|forget|clear) (the lot|everything|it all|all of (it|that))"], when: [ordering, not timing, not cooking]}

# Each of these sentences also confirms a read-back, so none may be said for any other reason.
place_order:
  - sentences:
      - "[<wish>] (place|send|submit|confirm|put in|send in|send off|complete) <the> order [(with|at|to|from) {shop}]"
      - "place order"
    likely: [place the order]
    examples: [put the order through, we are ready to order now, go ahead with the order, take me to the checkout]
  - sentences: ["[<wish>] (check out|checkout)", "[<wish>] (order|send|place) it"]
    when: [ordering]

hold_order:
  - sentences:
      - "[yes|place the order|yes place the order] (no|no wait|wait|no no|wait no|no stop|hang on|hold on|not yet|never mind|actually no|no do not|cancel|cancel that)"
    when: [after place_order, not ringing]
  - sentences: ["do not (place|send|submit) <the> order [yet]"]
  - sentences: ["do not (place|send|order) (it|that) [yet]"]
    when: [ordering]

past_orders:
  - sentences:
      - "what (did <i> order|have <i> ordered) [<last>] [(from|at) {shop}] [<last>]"
      - "(what was|what was in|how much was|when was|read [me]) <the> (last|latest|previous) order [(from|at) {shop}]"
      - "[what are|read [me]|list|show [me]] [<the>] ((past|previous|recent|earlier) orders|order history) [(from|at) {shop}]"
      - "(when did <i> last order|have <i> [ever] ordered) [(from|at) {shop}] [before]"
    examples: [remind me what we had delivered last time, what did the last takeaway cost us]
  - sentences:
      - "(did|has|was) <the> order [(from|to|at) {shop}] [been] (go through|gone through|get through|sent|get sent|placed|accepted|received)"
      - "(did|have) (you|<i>) [already] (send|sent|place|placed) <the> order [yet|already]"
      - "(where is|what happened to|what is the status of|how long (for|until|till)|check on|track) <the> [last] (order|delivery|takeaway)"
      - "when (will|is|does) <the> (order|delivery|takeaway) (arrive|coming|come|be here|get here|be ready|due)"
      - "[the] (order|delivery) status"
      - "(is|when is) <the> (order|delivery|takeaway) (ready|on its way|on the way|coming) [yet]"
      - "[check] the status of <the> (order|delivery)"
      - "(where is|when will) (my|our) food [arrive|be here|get here]"
    arguments: {about: status}
    examples: [did the restaurant get our order, is the food we ordered on its way, any news on my takeaway]

  - {sentences: ["(did|has) (it|that) (go through|gone through|get through|get sent|work)"], arguments: {about: status}, when: [after place_order]}
money_spent:
  - sentences:
      - "(how much|what) (did <i> spend|have <i> spent) on (orders|<takeaway>|takeaways) [this month|lately|so far]"
      - "(how much|what) (did <i> spend|have <i> spent) (at|with) {shop} [this month|lately|so far]"
    strict: true

order_again:
  - sentences:
      - "[<wish>] (order|get) (the same (again|thing again|as last time)|(the|my|our) usual) [(from|at) {shop}]"
      - "[<wish>] (repeat|reorder|resend|redo) <the> (last|previous) order [(from|at) {shop}]"
      - "[<wish>] ((send|place|order|try) (it|that|<the> order) again|resend (it|<the> order)|reorder)"
    addressed: true

settle_order:
  - sentences: ["<the> (groceries|shopping|grocery order|grocery delivery) ([has|have] [just] (arrived|came|come|been delivered)|(is|are) here)"]
    arguments: {arrived: "true", groceries: "true"}
    addressed: true
  - sentences:
      - "<the> (order|delivery|takeaway) [has] [just] (arrived|came|come|is here|went through|did go through)"
      - "(they|the shop|the restaurant) (got|have|has|did get|received) <the> order"
    arguments: {arrived: "true"}
    addressed: true
  - sentences:
      - "<the> order (did not|never) (go through|went through|get through|got through|came|arrived)"
      - "(they|the shop|the restaurant) (never got|did not get|do not have|does not have|never received) <the> order"
    arguments: {arrived: "false"}
    addressed: true

nothing:
  - examples: [the judge called for order in the court, put the books in alphabetical order, i ordered a new sofa online,
      book a table for two on friday, the restaurant on the corner has shut, check out this video, order me a taxi,
      open the window, close the door behind you, has my parcel been shipped, put the washing in the basket]
