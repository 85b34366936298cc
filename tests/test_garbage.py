import gc

from byrnie.garbage import hold_collector, no_collecting, release_collector


def test_the_collector_waits_for_a_job_that_began_during_a_commit():
    with no_collecting():
        hold_collector("job")
    assert not gc.isenabled()
    release_collector("job")
    assert gc.isenabled()
