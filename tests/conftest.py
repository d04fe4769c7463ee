"""Settings for the whole suite: properties are seeded, so a red run can be repeated."""

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
# For a deeper search: pytest --hypothesis-profile=deep
settings.register_profile(
    "deep", settings.get_profile("seeded"), derandomize=False, max_examples=600
)
settings.load_profile("seeded")
