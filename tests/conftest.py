from hypothesis import HealthCheck, settings

# Seeded, so that a run never depends on luck; no deadline, since a first call may compile.
settings.register_profile(
    "kortbord", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("kortbord")
