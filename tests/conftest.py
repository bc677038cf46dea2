import gc

from hypothesis import HealthCheck, settings

gc.set_threshold(20_000)  # by default a sixth of the time goes on searching maps for garbage

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
