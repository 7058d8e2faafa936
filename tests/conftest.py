from hypothesis import settings

from tests.compiled_once import share_between_apps
from tests.drawn_again import check_remembered_parts
from tests.less_waiting import collect_garbage_seldom, keep_test_folders_in_memory
from tests.same_deals import deal_the_same_each_time, draw_the_same_setup_each_time

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
share_between_apps()
check_remembered_parts()
deal_the_same_each_time()
draw_the_same_setup_each_time()
keep_test_folders_in_memory()


def pytest_collection_finish():
    collect_garbage_seldom()
