"""Rates and queues, on a clock that the test moves."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from time import sleep, thread_time
from types import SimpleNamespace

import pytest

from wordhall.db.database import Database
from wordhall.db.rate_debts import unpaid_debts
from wordhall.db.transaction import Transaction
from wordhall.refusals import Abandoned, OverLimit
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Allowances, Limits
from wordhall.runtime.limits.queues import RequestQueue, WorkQueue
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
        with queue.place(its := Job(caller)):
            async with queue.turn(its):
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


def test_costly_work_is_charged_for_the_processor_and_not_for_waiting():
    queue = WorkQueue(running=2, waiting=4, rates=Rates({"costly_rate": 0.05}, None, lambda: 0))

    def spin():
        until = thread_time() + 0.06
        while thread_time() < until:
            pass

    for work in (lambda: sleep(0.1), spin):
        run(queue.run(Job("ann"), work))
    with pytest.raises(OverLimit):
        run(queue.run(Job("ann"), spin))


def test_a_search_whose_caller_has_gone_is_not_begun_but_an_import_is():
    queue, done = WorkQueue(running=2, waiting=4, rates=Rates({}, None, lambda: 0)), Event()
    search, importing = Job("ann", only_for_its_caller=True), Job("ann")
    for job in (search, importing):
        job.note_caller_left()
    with pytest.raises(Abandoned):
        run(queue.run(search, done.set))
    assert not done.is_set()
    run(queue.run(importing, done.set))
    assert done.is_set()


def test_newcomers_are_refused_before_those_who_are_studying(database, monkeypatch):
    limits = Limits(Allowances(), database, lambda: 0)

    def refused(delays):
        monkeypatch.setattr(RequestQueue, "delay", property(lambda queue: delays.get(queue, 0)))
        found = []
        for admit in (limits.new_work, limits.answer):
            try:
                with admit("ann"):
                    pass
            except OverLimit:
                found.append(admit.__name__)
        return found

    assert refused({limits.requests: 9, limits.answers: 0.9}) == []
    assert refused({limits.requests: 11}) == refused({limits.answers: 2}) == ["new_work"]
    assert refused({limits.answers: 11}) == ["new_work", "answer"]


def test_a_request_that_turns_out_slow_gives_up_its_turn_once():
    queue, running = RequestQueue(running=1, turn_seconds=0.01), []

    async def request(name, until):
        async with queue.turn(name):
            running.append(name)
            await until.wait()

    async def crowd():
        slow, rest = asyncio.Event(), asyncio.Event()
        tasks = [asyncio.create_task(request(name, slow)) for name in "ab"]
        await asyncio.sleep(0)
        assert (running, queue.delay > 0) == (["a"], True)
        while len(running) < 2:
            await asyncio.sleep(0.01)
        slow.set()
        await asyncio.gather(*tasks)
        tasks = [asyncio.create_task(request(name, rest)) for name in "cd"]
        await asyncio.sleep(0)
        assert running == ["a", "b", "c"]
        rest.set()
        await asyncio.gather(*tasks)

    run(crowd())
