-- Another game on the same parts: no hideout, gates or maps. The screen is in interface.lua.

local base = exile.import("base")

local GROWTH = exile.setting("growth", { label = "More monsters each wave", default = 2, min = 1, max = 10 })
local HAS_BOSSES = exile.setting("bosses", { label = "A boss every fifth wave", default = true })

local MIDDLE = { x = 14, y = 14 }
local PIT_RADIUS = 8
local REST_SECONDS = 10
local MONSTERS = { "bone_hound", "bone_archer", "blood_stalker", "mire_lurker", "fiend_caster", "pit_brute" }
local BOONS = { "wave_survival:might", "wave_survival:vigour", "wave_survival:haste" }

exile.define.effect("might", { name = "Might", max_stacks = 99, damage = 1.15 })
exile.define.effect("vigour", { name = "Vigour", max_stacks = 99, life = 1.15 })
exile.define.effect("haste", { name = "Haste", max_stacks = 99, speed = 1.06, action_speed = 1.08 })
exile.define.input("call_wave", { name = "Call the next wave", keys = { "n" } })

exile.define.zone("pit", {
  name = "The Pit",
  width = 29,
  height = 29,
  biome = "base:corrupted_fiend_ruins",
  generate = function(map)
    map:disc({ at = MIDDLE, radius = PIT_RADIUS + 0.4, tile = "floor" })
    map:disc({ at = MIDDLE, radius = 2.4, tile = "runic_floor" })
  end,
})

exile.patch.game("base:freeexile", { home = "pit" })

---@param zone exile.Zone
local function start_wave(zone)
  local run = zone.data
  run.wave = run.wave + 1
  run.rest_until = nil
  local count = 2 + GROWTH * run.wave
  for index = 1, count do
    local is_boss = HAS_BOSSES and run.wave % 5 == 0 and index == 1
    local id = is_boss and "gravemaw" or MONSTERS[math.random(math.min(run.wave, #MONSTERS))]
    local angle = index / count * 2 * math.pi
    local at =
      { x = MIDDLE.x + math.cos(angle) * (PIT_RADIUS - 1), y = MIDDLE.y + math.sin(angle) * (PIT_RADIUS - 1) }
    base.set_level(zone:spawn(id, at), 1 + (run.wave - 1) / 6)
  end
  zone:notify("Wave " .. run.wave)
end

---@param hero exile.Entity
---@param owed integer
local function set_owed_boons(hero, owed)
  hero.data.owed = owed
  hero:show("boons", owed > 0 and BOONS or nil)
end

---@param zone exile.Zone
local function begin_run(zone)
  zone.data.wave = 0
  zone.data.rest_until = zone.time + REST_SECONDS
  for _, monster in ipairs(zone:entities({ kind = "monster" })) do
    monster:remove()
  end
  for _, hero in ipairs(zone:heroes()) do
    set_owed_boons(hero, 0)
    for _, boon in ipairs(BOONS) do
      hero:remove_effect(boon)
    end
  end
end

---@param zone exile.Zone
local function end_wave(zone)
  zone.data.rest_until = zone.time + REST_SECONDS
  exile.state.best = math.max(exile.state.best or 0, zone.data.wave)
  for _, hero in ipairs(zone:heroes()) do
    set_owed_boons(hero, (hero.data.owed or 0) + 1)
  end
end

-- The base game lets a dead hero rise at home, and home is now the pit.
exile.on("hero_entered", function(event)
  if event.zone.id == "wave_survival:pit" then
    begin_run(event.zone)
  end
end)

exile.every(1 / 6, function(event)
  local zone = event.zone
  local run = zone.data
  if not run.wave then
    return
  end
  local living = zone:entities({ kind = "monster", alive = true })
  if run.rest_until and zone.time >= run.rest_until then
    start_wave(zone)
  elseif not run.rest_until and #living == 0 then
    end_wave(zone)
  end
  for _, monster in ipairs(living) do
    monster:wake()
  end
  local rest = run.rest_until and math.ceil(run.rest_until - zone.time)
  zone:show("waves", { wave = run.wave, left = #living, rest = rest, best = exile.state.best or 0 })
end)

exile.on("input", function(event)
  if event.input == "wave_survival:call_wave" and exile.world.data.rest_until then
    start_wave(exile.world)
  end
end)

exile.on("request", function(event)
  local boon = event.name == "boon" and BOONS[event.data]
  local owed = event.hero.data.owed or 0
  if boon and owed > 0 then
    event.hero:add_effect(boon)
    set_owed_boons(event.hero, owed - 1)
  end
end)
