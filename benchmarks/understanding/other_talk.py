"""A cooking show that is overheard, and CLINC150's requests, within Sous's scope and beyond it."""

from agent.tooling.replies import Call
from benchmarks.understanding.stage import Scores, Stage, at_step

TIMER = Call("start_timer", {"duration": "twenty minutes"})
OFFER = Call("start_recipe", {"dish": "pancakes"})  # ends in "Want the ingredients?"
SUGGESTING = ("find_recipe", "filter_meals_by_category", "filter_meals_by_area", "filter_meals_by_ingredient")
RIGHT_TOOLS = {
    "timer": {"start_timer", "timer_status", "set_reminder"},
    "repeat": {"repeat", "repeat_part"},
    "yes": {"list_ingredients"},
    "no": {"next_step", "never_mind"},
    "cancel": {"stop", "never_mind", "undo"},
    "change_speed": {"set_pace"},
    "change_volume": {"set_volume"},
    "what_can_i_ask_you": {"help"},
    "measurement_conversion": {"convert"},
    "ingredient_substitution": {"substitute"},
    "cook_time": {"cooking_time", "dish_time"},
    "food_last": {"keeping_time"},
    "calories": {"nutrition"},
    "nutrition_info": {"nutrition"},
    "recipe": {"start_recipe", "search_meals_by_name", *SUGGESTING},
    "meal_suggestion": {"lookup_single_random_meal", *SUGGESTING},
    "ingredients_list": {"dish_ingredients", "contains"},
    "alarm": {"set_reminder", "start_timer", "timer_status", "cancel_timer"},
    "shopping_list": {"read_shopping_list", "check_shopping_list", "show_view"},
    "shopping_list_update": {
        *("add_to_shopping_list", "remove_from_shopping_list", "change_shopping_amount", "clear_shopping_list"),
        *("swap_on_shopping_list", "tick_off", "check_shopping_list", "run_out"),
    },
}
NOT_COVERED = ("next_song", "how_busy", "restaurant_reviews", "reservation")
WITHIN_SCOPE = ("time", "date", "reminder", "reminder_update", "order", "order_status", "whisper_mode")


def television(stage: Stage, scores: Scores) -> None:
    dishes = [stage.starter(title) for title in ("Banana bread", "Tomato soup", "Pancakes")]
    for name in ("cookdial", "chattychef"):
        shows = [turn["text"] for each in stage.dialogues(name) for turn in each["turns"] if turn["role"] != "cook"]
        for index, text in enumerate(shows):
            result = stage.say(text, dishes[index % len(dishes)], TIMER, at_step(1 + index % 5), addressed=False)
            scores.count("Guide turns, overheard: change something", result, result.acted, wanted=False)
            scores.count("Guide turns, overheard: get any reply", result, result.reply, wanted=False)


def clinc(stage: Stage, scores: Scores) -> None:
    soup = stage.starter("Tomato soup")
    for line in stage.lines("clinc150_other"):
        if line["label"] not in WITHIN_SCOPE:
            kind = "out-of-scope lines" if line["label"] == "oos" else "other domains"
            for state, result in (
                ("idle", stage.say(line["text"])),
                ("cooking", stage.say(line["text"], soup, at_step(3))),
            ):
                scores.count(f"CLINC150: {kind} that call a tool, {state}", result, result.calls, wanted=False)
    for line in stage.lines("clinc150_kitchen"):
        if right := RIGHT_TOOLS.get(line["label"]):
            result = stage.say(line["text"], None, OFFER if line["label"] in ("yes", "no", "repeat") else Call("help"))
            reached = result.calls and result.tools <= right
            scores.count("CLINC150: requests that reach their tool", result, reached)
            scores.rows[f"  {line['label']}"].append(bool(reached))
        elif any(label in line["label"] for label in NOT_COVERED):
            result = stage.say(line["text"])
            scores.count("CLINC150: songs and restaurants that call a tool", result, result.calls, wanted=False)
