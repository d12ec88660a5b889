-- Supports drop as runes. A rune that a hero takes is gone, and the hero has one more copy of its support.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")
local tags = require("combat.tags")

-- A support can drop this many levels before a hero can use it.
local LEVELS_AHEAD = 3
-- A support drops this much more often if it fits one of the finder's skills, and this much less for each copy owned.
local FITTING_WEIGHT = 4
local WEIGHT_PER_COPY = 0.2

exile.define.item("support_rune", {
  name = "Support Rune",
  about = "Put it in a skill's socket, on the page of skills.",
  model = "loot_support_rune",
  color = "#7fe0d0",
  currency = true,
  magnetic = true,
  weight = 0,
})

exile.declare.event("support_found", {
  doc = "A hero has one more copy of a support.",
  fields = {
    hero = { doc = "The hero.", holds = "entity" },
    support = { doc = "Which.", holds = "id", of = "support" },
  },
})

local support_runes = {}

---A random support that drops in a zone of that level; nil if there is none.
---@param zone_level integer
---@param finder exile.Entity?
---@return exile.Support?
function support_runes.roll(zone_level, finder)
  local bar = finder and skill_bar.skills(finder) or {}
  local owned = finder and finder.data.supports or {}
  local options = {}
  for _, support in ipairs(styles.supports()) do
    local fits = false
    for _, skill in ipairs(bar) do
      fits = fits or skill and tags.fits(support, skill)
    end
    if support.level <= curves.hero_level(zone_level) + LEVELS_AHEAD then
      local weight = support.weight
        * (fits and FITTING_WEIGHT or 1)
        * WEIGHT_PER_COPY ^ (owned[support.id] or 0)
      options[#options + 1] = { weight = weight, support = support }
    end
  end
  local option = tables.pick_weighted(options, exile.random("loot"))
  return option and option.support
end

---@param zone exile.Zone
---@param at exile.Point
---@param support exile.Support
---@param parcel exile.Parcel?
---@return exile.Entity rune
function support_runes.drop(zone, at, support, parcel)
  local rune = zone:drop("support_rune", at, parcel)
  rune.data.support = support.id
  rune:rename(("Support: %s"):format(support.name))
  return rune
end

---@param hero exile.Entity
---@param support exile.Support
function support_runes.give(hero, support)
  skill_bar.give_support(hero, support.id)
  exile.emit("support_found", { hero = hero, support = support.id })
  sheet.refresh(hero)
end

-- A rune that a rule has given without a support holds a random one. One whose mod is missing waits for it.
exile.on("items_changed", function(event)
  local hero = event.hero
  for _, item in ipairs(not event.place and hero:count_of("support_rune") > 0 and hero:items() or {}) do
    local id = item.id == "base:support_rune" and item.data.support
    local support = id == nil and support_runes.roll(curves.zone_level(character.level(hero)), hero)
      or defs.find("support", id)
    if support then
      item:set_count(item.count - 1)
      support_runes.give(hero, support)
      hero:notify(("New support: %s"):format(support.name))
    end
  end
end)

return support_runes
