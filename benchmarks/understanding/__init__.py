"""How well the offline planner understands what people really say."""
