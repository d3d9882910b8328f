"""The loopback launcher, with the pauses between a message's attempts cut short."""

from bot.delivery import courier
from tests.harness.loopback import run

if __name__ == "__main__":
    courier.RETRY_SECONDS = (0.1,)
    run()
