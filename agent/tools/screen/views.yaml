rules:
  show: "show|show me|open|open up|display|bring up|pull up|put up|go to|go back to|switch to|switch back to|take me to|let me see|can i see|i want to see"
  tab: "view|tab|page|screen"
  screen: "(the|my|your) (screen|display|tablet|page)|screen"
  a_bit: "a (bit|little|little bit) [more|further]|more|further|again|some more"
  row: "the {position} [one|item|thing|row|product]|(number|item|row) [number] {position}"
  cookbook: "cookbook|cook book|recipe book"

show_view:
  - sentences: ["<show> [the|my|our] [shopping|grocery] list [<tab>|on <screen>]", "put (the|my|our) [shopping|grocery] list on <screen>"]
    arguments: {view: list}
    likely: [show the shopping list]
  - sentences: ["<show> [the|my|our] <cookbook> [<tab>|on <screen>]", "(browse|open) [the|my|our] (<cookbook>|recipes)"]
    arguments: {view: cookbook}
    likely: [show the cookbook]
  - sentences: ["<show> [all] [the|my|our] recipes [<tab>|on <screen>]"]
    arguments: {view: cookbook}
    when: [watched]
  - sentences: ["<show> [the|our] (conversation|chat|transcript) [<tab>|history|on <screen>]"]
    arguments: {view: conversation}
  - sentences: ["<show> [the] (cooking|timers) <tab>", "(show|show me|display|bring up|put up) [the] (cooking|[current] step) on <screen>"]
    arguments: {view: cooking}
  - sentences: ["(show|show me|display|bring up|put up) [the] (cooking|[current] step)", "(go to|show|show me) the (home|main) <tab>", "go home"]
    arguments: {view: cooking}
    when: [watched]
  - sentences: ["<show> [the|my|our] (shops|stores|cart|basket) (<tab>|on <screen>)"]
    arguments: {view: shops}
  - sentences: ["(show|show me|open|display|bring up|pull up|let me see) [the|my|our] (shops|stores|cart|basket)"]
    arguments: {view: shops}
    when: [watched]
  - sentences: ["<show> [the|my|our] (household|settings) [facts] [<tab>|on <screen>]"]
    arguments: {view: household}
  - sentences: ["(show|show me|open|display|bring up|pull up|let me see) [the|my|our] (pantry|allergies|preferences)"]
    arguments: {view: household}
    when: [watched]
  - sentences: ["[<want>] (import|add|upload|paste) (a|a new|some|my own) (recipe|recipes)", "<show> [the] import <tab>"]
    arguments: {view: import}

close_view:
  - sentences: ["(close|hide) (that|this|it|the (<tab>|list|shopping list|<cookbook>|editor|[qr] code|cart))", "[go] back a (view|screen)", "[go] [back] to the (last|previous) (view|screen)"]
    likely: [close that]
    when: [watched]
  - sentences: ["(close|close (that|this|it) down|get rid of (that|this) <tab>)"]
    when: [watched]
    addressed: true
  - sentences: ["(close|hide) (the|this|that) recipe"]
    when: [watched, recipe on show]
  - sentences: ["cancel [that|the edit|editing]", "stop editing"]
    when: [watched, editor on show, not ringing]
  - sentences: ["[go] back"]
    when: [watched, not cooking]
  - sentences: ["close (that|this|the (<tab>|list|shopping list|<cookbook>|editor))"]
    when: [not watched]
    addressed: true

scroll:
  - sentences: ["scroll [<screen>|it] [down] [<a_bit>]", "page down", "keep scrolling", "move <screen> down"]
    likely: [scroll down]
  - sentences: ["(go|move) [further] down [<a_bit>]", "(down|lower) <a_bit>", "further down", "show me the rest [of <screen>]"]
    when: [watched]
    addressed: true
  - sentences: ["(go|move) [further|back] up [<a_bit>]", "up <a_bit>", "further up"]
    arguments: {direction: up}
    when: [watched]
    addressed: true
  - sentences: ["scroll [<screen>|it] [back] up [<a_bit>]", "scroll back", "page up", "move <screen> up"]
    arguments: {direction: up}
    likely: [scroll up]
  - sentences: ["scroll [back] [up] to the (top|start|beginning)", "scroll all the way up", "[go] [back] to the top of <screen>"]
    arguments: {direction: top}
  - sentences: ["[go|jump] [back] [up] to the top"]
    arguments: {direction: top}
    when: [watched, scrollable]
  - sentences: ["scroll [down] to the (bottom|end)", "scroll all the way down", "go to the bottom [of <screen>]"]
    arguments: {direction: bottom}

open_recipe:
  - sentences:
      - "(show|show me|display|put|put up|bring up|open) [the recipe for|the] {dish} [recipe] on <screen>"
      - "(show|show me|display|let me see) the (whole|full) recipe [on <screen>]"
      - "(show|show me|display|put) (it|that|this|(the|this|that) recipe) on <screen>"
  - sentences: ["(show|show me|display|let me see|open) (it|that|that one|(the|this|that) recipe)"]
    when: [watched]
  - sentences: ["(show|show me|display|let me see|look at) [the] {dish} [recipe]"]
    when: [watched]
    strict: true

edit_recipe:
  - sentences: ["[<want>] edit (it|this|that|(the|this|that) recipe)", "[<want>] edit [the recipe for|the|my] {dish} [recipe]"]
    addressed: true

open_numbered:
  - sentences: ["(open|show|show me|display|let me see|look at) (the {position} (one|recipe|card|result)|(number|recipe|card) [number] {position})"]
    likely: [open the second one, open the first one]
  - sentences: ["open the {position}"]
    when: [watched]
  - sentences: ["(the {position} one|number {position})"]
    when: [browsing]
  - sentences: ["[<want>] (make|cook|start) (the {position} (one|recipe)|number {position})"]
    arguments: {cook: "true"}
    when: [browsing]

search_on_screen:
  - sentences: ["search (the|my) <cookbook> for {words} on <screen>"]
  - sentences: ["search [(the|my) <cookbook>] for {words}"]
    when: [searchable, watched]
  - sentences: ["(clear|reset|remove) [all] [the] (search|filters|filter)"]
  - sentences: ["show [me] (everything|them all)"]
    when: [browsing]
  - sentences: ["show [me] all [the|my|our] recipes"]
    when: [browsing, watched]

filter_cookbook:
  - sentences: ["filter [(it|them|the <cookbook>|the recipes)] (by|for|to) {name} [recipes|ones]", "(turn on|switch on|add|use) the {name} filter"]
  - sentences: ["(only|just|show only|only show|just show) [me] [the|my] {name} [recipes|ones|dishes]", "{name} [recipes|ones] only"]
    when: [browsing]
  - sentences: ["(show|show me) [the] {name} [recipes|ones|dishes]"]
    when: [browsing, watched]
  - sentences: ["(show|show me|open|display) [my|our|the] (favourites|favorites|(favourite|favorite) recipes)"]
    arguments: {name: favourites}
    when: [watched]
  - sentences: ["(turn off|switch off|remove|clear|drop) the {name} filter"]
    arguments: {"on": "false"}

turn_page:
  - sentences: ["[go to|show|show me] [the] next page", "turn the page"]
    when: [browsing]
  - sentences: ["[go to|go back to|show|show me] [the] previous page", "[go] back (a|one) page"]
    arguments: {back: "true"}
    when: [browsing]

go_to_page:
  - sentences: ["[go to|go back to|jump to|show|show me] (page [number] {position}|[the] {position} page)"]
    when: [browsing]

tick_row:
  - sentences: ["(tick|check|cross|mark) [off] (<row>)", "(tick|check|cross) (<row>) off [the list]"]
    when: [watched, list on show]

untick_row:
  - sentences: ["(untick|uncheck) (<row>)"]
    when: [watched, list on show]

remove_row:
  - sentences: ["(remove|delete) (<row>) [from (the|my) list]", "take (<row>) off [(the|my) list]"]
    when: [watched, list on show]

add_row_to_cart:
  - sentences: ["(add|put|i will (take|have)) (<row>) [(to|in|into) (the|my) (cart|basket)]"]
    when: [watched, shop on show]

describe_screen:
  - sentences:
      - "what is [that|this|showing|shown|open] on <screen> [now|right now]"
      - "what (is|does) <screen> (showing|show|say|saying)"
      - "what am i looking at"
      - "what (do you see|can you see|have you got|are you showing) [me] on <screen>"
      - "what are you showing [me]"
      - "(read|describe) [me] <screen>"
      - "(what|which) <tab> (is (this|open|showing)|am i on)"
    likely: [what is on the screen]

mute:
  - sentences:
      - "mute (yourself|[the|your] (microphone|mic|mike))"
      - "(stop|quit) listening [to (me|us)] [for (now|a (bit|while|minute|moment))]"
      - "(turn|switch) (off (the|your) (microphone|mic|mike)|(the|your) (microphone|mic|mike) off)"
      - "do not listen [to (me|us)] [for (now|a (bit|while))]"
      - "go (on mute|to sleep)"
    addressed: true
  - sentences: [mute]
    when: [not ringing]
    addressed: true
    likely: [mute]

unmute:
  - sentences:
      - "(unmute|un mute|and mute) [yourself|[the|your] (microphone|mic|mike)]"
      - "[you can] (start listening|listen again|wake up|resume listening) [again|now]"
      - "(turn|switch) (on (the|your) (microphone|mic|mike)|(the|your) (microphone|mic|mike) [back] on)"
    addressed: true
    likely: [unmute]

read_aloud:
  - sentences: ["[start] (read|reading|speak|say) [the|your] (replies|answers) (aloud|out loud)", "(turn|switch) on (read|reading) aloud"]
    arguments: {"on": "true"}
    addressed: true
  - sentences: ["(stop reading|do not read) [the|your] (replies|answers) [aloud|out loud]", "(turn off|switch off|stop) (read|reading) aloud"]
    arguments: {"on": "false"}
    addressed: true

remove_recipe:
  - sentences:
      - "(delete|remove) (the|this|that) recipe [from (the|my|our) <cookbook>]"
      - "(delete|remove) [the|my] {dish} (recipe|[recipe] from (the|my|our) (<cookbook>|recipes))"
      - "(delete|remove) (it|this|that) from (the|my|our) <cookbook>"
    addressed: true

nothing:
  - examples: [close the door, close the window it is cold, open the fridge, what is on the news, mute the television,
      show me your homework, open the second drawer, the screen on my phone is cracked]
