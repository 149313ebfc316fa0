"""Words by which a request for a dish is known."""

import re

from kitchen.finding.asking import TOO
from kitchen.finding.requests.patterns import any_phrase

_MEAL = r"(?:breakfast|brunch|lunch|dinner|supper|tea|dessert|pudding)"
_COOK = (
    rf"(?:make|cook|bake|eat|whip up|rustle up|(?:have|do) (?:for {_MEAL}|tonight))\b"
    r"(?! (?:it|them|this|that|the|of|next|first)\b)"
)
PLAINLY_ASKS = any_phrase(
    rf"(?:what|anything|something)(?: \w+){{0,3}}? (?:can|could|should|shall|might|do) (?:i|we) {_COOK}",
    rf"(?:what|anything|something)(?: \w+){{0,3}}? (?:i|we) (?:can|could|should) {_COOK}",
    rf"what to {_COOK}|(?:something|anything) (?:\w+ )?to (?:cook|eat|bake)",
    r"inspire (?:me|us)",
    r"feed \w+(?: \w+){0,2} (?:for|on) (?:under |less than )?(?:a (?:fiv|tenn)er|\S+ (?:dollars|pounds|euros))",
    r"what (?:\w+ ){0,3}serve (?:with|alongside)(?! (?:it|this|that|them)\b)",
    rf"what (?:are we|am i) (?:having|eating|cooking) (?:tonight|today|for {_MEAL})",
    r"nothing (?:left )?in the (?:house|fridge|cupboards?) (?:but|except)",
    r"^no (?:meat|fish) (?:tonight|today)",
    r"something (?:i|we) have (?:not|never) (?:made|cooked)",
    r"what is (?:\w+ )?(?:quick|fast|easy)$|(?:quickest|fastest|easiest|simplest) (?:thing|dinner|meal|dish|dessert)",
    rf"what is for {_MEAL}|decide (?:on|about) {_MEAL}|cheapest (?:\w+ )?(?:dinner|lunch|dessert|meal|dish)(?:e?s)?",
    rf"(?:meal|cooking|food|baking|{_MEAL}) (?:ideas?|suggestions?|inspiration)",
    rf"(?:ideas?|suggestions?|inspiration|thoughts)(?: \w+){{0,3}} (?:for|about|on) (?:an? |making )?(?:meal|{_MEAL})",
    r"(?<!this )(?<!that )(?<!the )(?<!my )recipes?|recipes? for",
    r"(?:suggest|recommend|find|pick|choose|give) (?:me |us )?(?:an?|some|any) (?:\w+ )?(?:dish|meal)(?:es|s)?",
)
SEEKS = any_phrase(
    r"suggest\w*|recommend\w*|find|search|look(?:ing)? (?:up|for)|ideas?|something|anything|dish(?:es)?|meals?",
    r"(?:was|am) thinking|mood for|craving|fancy|feel like|do you (?:know|have) any|have you got any",
    r"uses? up|(?:can|could|should) (?:i|we) (?:do|put|cook) (?:with|on|it|them)",
    r"(?:ways?|how) to use|goes (?:well )?with|what is (?:good|nice) with|needs? (?:eating|using)|^name an?",
)
WISHES = any_phrase(
    r"(?:i|we) (?:want|need|would (?:like|love)|am after|are after)|(?:show|give|get|teach) (?:me|us)|any",
    r"(?:what|how) about|lets (?:have|make|cook|do|eat)|(?:can|could|shall) (?:i|we) (?:have|do|make)|^(?:make|cook)",
    r"(?:what|which) (?:.* )?(?:do you (?:know|have)|have you got|are there)|what is (?:an?|that)|what would",
)
ABOUT_SOMETHING_ELSE = any_phrase(
    r"instead of|substitut\w+|sub|replace\w*|swap|changing|in place of|scale|double|halve|convert",
    r"(?:shopping|grocery|my|the|a) list|cart|basket|order|on offer|buy",
    r"cheapest(?! (?:\w+ )?(?:dinner|lunch|breakfast|dessert|meal|dish|recipe|thing to))|plan",
    r"menu|my food|^(?:does|has|is there) (?!any\b|an?\b)(?:\w+ ){1,4}(?:contain|have|got)",
    r"anything in (?:this|it|here)|is (?:it|that) (?:alright|okay|safe|fine)",
    r"restaurants?(?! style)|takeaway(?! style)|deliver\w*|somewhere|place|table|reservation|eat out|nearby|near me",
    r"(?:many|much|the) calories|calories (?:in|are|does|do)",
    r"timer|step|remind|screen|favourites?|categories|cuisines|areas|wine (?:goes|with|to)|ask you",
    r"how (?:much|many(?! \w+ recipes)|long|do(?! you fancy)|hot)",
    r"(?:this|that|the|my) (?:recipe|dish)(?! (?:for|where|with))",
    r"(?:what|which|the) ingredients|need (?:to make|for)",
    r"import|delete|remove|forget|undo|stop|cancel|(?<!not )add|save",
    r"^(?:(?:i|we) )?need (?!some(?:thing| ideas)|an? ).* out of",
    r"did (?:i|we)|(?:he|she|they) (?:\w+ed|said|made)|was(?! thinking)|were|found|could not",
    r"(?:had|yesterday|last (?:night|week))(?!.* (?:something|anything|suggest|what))",
)
SAYS_WHO = any_phrase("i|we|you|he|she|they|it|is|are|has|this|the|my|do|does")
BETWEEN_DISHES = any_phrase(
    rf"recipes?|suggest\w*|something|ideas?|for {_MEAL}|dessert|what (?:else )?can (?:i|we) (?:make|cook|bake)",
    r"leftover|recommend|anything(?! \w+ the)|dinner|supper|lunch|breakfast|snack|side dish|meal|what to cook",
    r"kind of \w+ can (?:i|we) make",
)
_LEAD_IN = "but|and|only|just|maybe|no|not|make it|ones?|something|any(?:thing)?|is there|that is|a bit|a little"
A_CHANGE = any_phrase(
    rf"^(?:(?:{_LEAD_IN}) )*(?:with(?:out)?|no|not|nothing|under|in|less|for|but|\w+ free|vegan|vegetarian)",
    rf"^(?:(?:{_LEAD_IN}) )*(?:quick|fast|cheap|easi|simpl|light|healthi|spici)er",
    r"^make it |^(?:are|is) any of (?:them|those|these)|^\w+(?: free)? ones?$",
    r"^(?:(?:(?:is|are) there|have you got|do you have|got) )?(?:an?|any) (?:\w+ (?:free |and )*){1,3}ones?$",
    r"^milder$",
    TOO.pattern,
    r"instead$|^(?:what|how) about|^(?:i|we) do not (?:want|fancy|feel like)",
)
LOOKS_UP_A_NAME = re.compile(r"search for (?!(?:an?|the|my|some|all|new|cheap) )\w+(?: \w+)?")

# For words that nothing else could make sense of.
LEANS_TO_A_SEARCH = any_phrase(
    r"what|which|any|is there|are there|help|want|need|needs|fancy|like|love an?|would|could|lets|please|craving",
    r"inspire|bored|dying for|do you do|looking|having|loves|thinking|in the mood|after",
    r"got|have|bought|picked|glut|leftovers?|spare|use|using|uses|ideas?",
)
WANTS_A_FACT = any_phrase(
    r"why|when|who|whose|where|how(?! about| do you fancy| would (?:i|we) go about)|means?|difference|history",
    r"come from|tastes? like|(?:is|goes) in|have used|what is an? \w+ of|^is there any \w+$|^is there (?:a lot|much)",
    r"at (?!home|all)\w+|good for you",
    r"^(?:is|are|does|do|did|can|could|should|will|would|has|have) (?!there|you|we\b|i (?:make|cook))",
    r"^what (?:is|are) (?:the |an? )?\w+(?: \w+)?$|^what (?:kind|type|sort|colour|temperature|size|time)",
    r"safe|allerg\w+|intoleran\w+|react\w*|ate|poison\w*|sick(?! of)|ill|dog|cat",
    r"store|keep(?! (?:me|us))|grow|costs?|price",
    r"(?:i|we) (?:really )?(?:like|love|hate) (?!an?\b|to\b|some)\w+",
)
