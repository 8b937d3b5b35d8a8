"""The C types that programs took from the old package's bindings."""

from ctypes import c_int32, c_int64, c_uint8, c_uint64

DiscordVersion = c_int32
DiscordClientId = DiscordSnowflake = DiscordTimestamp = DiscordUserId = DiscordLobbyId = c_int64
DiscordNetworkPeerId = c_uint64
DiscordNetworkChannelId = c_uint8
