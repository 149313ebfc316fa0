rules:
  add: "add|use|put|put in"
  added: "added|used|put|put in"
  food: "[<the>|any] {ingredient}"

already_added:
  - sentences:
      - "(did <i> [already] <add>|have <i> [already] <added>) <food> [in] [yet|already]"
      - "(is|are|has|have) <food> [already] (in|gone in|been added|been used) (yet|already)"
      - "(is|are) <food> already in [there]"
      - "(did <i> (miss|forget|skip)|have <i> (missed|forgotten)) [out] <food>"
      - "should <i> have [already] <added> <food> [in] [yet|already|by now]"
    when: [cooking]

tally_ingredients:
  - sentences:
      - "(what|which) [ingredients] (is|are) (left|still) to (add|go in|use|come)"
      - "(what|which) ingredients (are left|remain|are remaining)"
      - "(what|which) [ingredients] (do <i> still (need|have) to <add>|have <i> not <added> [yet]|(has|have) not gone in [yet]|still (needs|has) to go in)"
    when: [cooking]
  - sentences:
      - "(what|which) [ingredients] (have <i> [already] <added>|did <i> [already] <add>|(has|have) gone in) [so far|already|until now]"
      - "what have <i> done (so far|already)"
      - "what (is|should be) in (the (pan|pot|bowl)|there) [so far|already|by now]"
    arguments: {added: "true"}
    when: [cooking]

time_to_go:
  - sentences:
      - "(how long|how much longer|how much time) (until|till|before) ((dinner|lunch|breakfast|supper|tea|the meal|everything) [is (ready|done)]|<i> [can] eat|it is all (done|ready))"
      - "(what time|when) (will|is|does) (dinner|lunch|breakfast|supper|the meal|the food|everything|it all) [going to] [be] (ready|done|finished)"
      - "what time (will|is) (it|this|the dish) [going to] [be] (ready|done|finished)"
      - "(what time|when) (can|do|will) <i> eat"
      - "how (long|much time|much longer) [is] (left|to go) (in|on|for|of|with) (the|this) (recipe|dish)"
    when: [cooking]
  - sentences: ["how (long|much time|many minutes) [is|are|is there|do <i> have] (left|to go|remaining)", "how much longer [to go]"]
    when: [cooking, not timing]
