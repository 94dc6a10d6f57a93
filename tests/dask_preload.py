"""Loaded by Dask's workers, which log an error if they close during a heartbeat or a task."""

import asyncio

from distributed.worker_state_machine import BaseWorker

close_at_once = BaseWorker.close


async def close_when_idle(worker, timeout):
    async with asyncio.timeout(timeout):
        while worker.state.executing:
            await asyncio.sleep(0.01)
    await close_at_once(worker, timeout)


def dask_setup(worker):
    BaseWorker.close = close_when_idle


async def dask_teardown(worker):
    worker.periodic_callbacks["heartbeat"].stop()
    while worker.rpc.active:
        await asyncio.sleep(0.01)
