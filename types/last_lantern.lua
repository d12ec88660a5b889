---@meta
-- What `games/last_lantern` declares, so that one check covers it and the base game.
-- A game on its own gets these from `freeexile mod types --game ID`.

---@class exile.Effect
---@field last_lantern_boon? string

---@class exile.Monster
---@field last_lantern_bounty integer
---@field last_lantern_dims integer
---@field last_lantern_price? integer
---@field last_lantern_about string

---@class exile.LastLanternNight
---@field creeps any[]
---@field rounds integer

---@class exile.define
---@field last_lantern_night fun(name: string, fields: exile.LastLanternNight): string

---@class exile.get
---@field last_lantern_night fun(id: string): exile.LastLanternNight

---@class exile.ids
---@field last_lantern_night fun(): string[]
