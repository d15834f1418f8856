"""Rates and queues, on a clock that the test moves."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from wordhall.db.database import Database
from wordhall.db.rate_debts import unpaid_debts
from wordhall.db.transaction import Transaction
from wordhall.refusals import OverLimit
from wordhall.runtime.limits.limits import WorkQueue
from wordhall.runtime.limits.rates import Rates


def run(coroutine):
    # Playwright may own this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture
def time():
    return SimpleNamespace(now=1000.0)


@pytest.fixture
def database(new_database):
    with closing(Database(new_database())) as opened:
        yield opened


@pytest.fixture
def process(database, time):
    return lambda **a_minute: Rates(a_minute, database, lambda: time.now)


def wait_for(rates, caller="ann"):
    with pytest.raises(OverLimit) as refused:
        rates.take("rate", caller)
    return refused.value.seconds


def test_a_minutes_allowance_may_go_at_once_and_comes_back_evenly(process, time):
    rates = process(rate=6, off=0)
    rates.take("rate", "ann", 6)
    rates.take("rate", "bob")
    rates.take("off", "ann", 10**9)
    assert wait_for(rates) == 10
    time.now += 9
    assert wait_for(rates) == 1
    time.now += 1
    rates.take("rate", "ann")
    assert wait_for(rates) == 10


def test_processes_pool_their_counts_once_each(process):
    processes = [process(rate=6) for _ in range(3)]
    processes[0].take("rate", "ann", 2)
    processes[1].take("rate", "ann", 4)
    for rates in processes * 3:
        run(rates.share())
    assert [wait_for(rates) for rates in processes] == [10, 10, 10]


def test_light_use_is_not_written_and_paid_debts_are_forgotten(process, database, time):
    rates = process(rate=60_000)
    rates.take("rate", "light", 5)
    rates.take("rate", "gone", 500)
    run(rates.share())
    assert list(unpaid_debts(Transaction(database), 0)) == [("rate", "gone")]
    time.now += 60
    run(rates.share())
    rates.take("rate", "new", 500)
    run(rates.share())
    assert list(unpaid_debts(Transaction(database), 0)) == list(rates._paid_at) == [("rate", "new")]


def test_a_lane_bounds_its_work_and_lets_others_pass_one_callers_pile():
    queue, started = WorkQueue(running=2, waiting=4, rates=Rates({}, None, lambda: 0)), []

    async def job(caller, done):
        async with queue.job(caller):
            started.append(caller)
            await done.wait()

    async def crowd():
        done = asyncio.Event()
        jobs = [asyncio.create_task(job(caller, done)) for caller in "aaabcdef"]
        await asyncio.sleep(0)
        assert started == ["a", "b"]
        done.set()
        outcomes = await asyncio.gather(*jobs, return_exceptions=True)
        await job("f", done)
        return [outcome and outcome.code for outcome in outcomes]

    assert run(crowd()) == [None, None, "busy", None, None, None, None, "busy"]
    assert "".join(started) == "abcdeaf"
