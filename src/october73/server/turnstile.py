"""First come, first served, for the changes of all games."""

import asyncio


class Turnstile:
    """Lets changes through one at a time, and between them lets the event loop send its answers.

    The loop would work through every new order before it answered any that had reached the disk.
    """

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def pass_through(self) -> None:
        async with self._queue:
            await asyncio.sleep(0)
