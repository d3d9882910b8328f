"""The host's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import CannotStart


class Settings(BaseSettings):
    # utf-8-sig, because Notepad may begin the file with a byte-order mark.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = "sqlite:///umpire.db"
    backups_kept: NonNegativeInt = 7
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    log_format: Literal["text", "json"] = "text"
    rate_limit: NonNegativeInt = 120
    send_rate: NonNegativeInt = 45
    health_file: Path = Path("umpire.health")

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper(cls, level: str) -> str:
        return level.upper()

    @field_validator("log_format", mode="before")
    @classmethod
    def _lower(cls, name: str) -> str:
        return name.lower()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise CannotStart(f"{str(first['loc'][0]).upper()} is wrong: {first['msg']}.") from None
    except (UnicodeDecodeError, OSError):
        raise CannotStart("The .env file cannot be read: save it as UTF-8 text.") from None
