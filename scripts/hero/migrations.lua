-- Brings heroes and their minions from earlier versions of the game up to date.

local character = require("hero.character")
local choices = require("hero.choices")
local defs = require("lib.defs")
local former_forms = require("hero.former_forms")
local passive_graph = require("hero.passive_graph")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")

-- In 1.0 each slot had two further forms of its skill, which unlocked at these levels.
local FORM_LEVELS = { 5, 8, 12, 16, 20 }
local FORMS_BY_SLOT = {
  "rending_cleave whirling_cleave barbed_arrow split_arrow frost_lance sparks",
  "crater onrush adder_volley barrage forked_lightning thunderbolt",
  "molten_ground seismic_rift burning_rain hail frozen_mantle glacier",
  "blade_nova rime_blades cluster_arrow storm_arrow lake_of_fire meteor_shower",
  "bracing_cry thunderous_cry deadeye hunting_hound great_pack pyre_hounds",
}
local MINION_SECONDS = 25

---Gives the hero each form that it had unlocked, of its own style or of one that it has picked forms in.
---@param hero exile.Entity
local function keep_forms(hero)
  local data = hero.data
  local used_styles, picked = { [data.style] = true }, {}
  for key, id in pairs(data.picks or {}) do
    used_styles[key:sub(1, -2)], picked[#picked + 1] = true, id
  end
  data.taught = data.taught or {}
  for slot, names in ipairs(FORMS_BY_SLOT) do
    for name in names:gmatch("%S+") do
      local skill, form = defs.find("skill", "base:" .. name), former_forms["base:" .. name]
      local is_unlocked = FORM_LEVELS[slot] <= character.level(hero)
      if skill and (used_styles[skill.style] and is_unlocked or tables.contains(picked, skill.id)) then
        if form then
          skill_bar.give_support(hero, form.support)
        else
          data.taught[skill.id] = true
        end
      end
    end
  end
end

---Turns the picked forms into bars. The pick of a missing mod keeps its place.
---@param hero exile.Entity
local function keep_picks(hero)
  local data = hero.data
  data.bars = data.bars or {}
  for key, id in exile.sorted_pairs(data.picks or {}) do
    local style, slot, form = key:sub(1, -2), tonumber(key:sub(-1)), former_forms[id]
    if slot and slot <= styles.SLOT_COUNT then
      data.bars[style] = data.bars[style] or {}
      data.bars[style][slot] = form and form.skill or id
    end
    if form then
      choices.link_anywhere(hero, form.skill, form.support)
    end
  end
  data.picks = nil
end

---Each class now begins at its own root. The passives that this cuts off are given back as points.
---@param hero exile.Entity
local function refund_cut_off_passives(hero)
  local taken = hero.data.passives
  if not taken then
    return
  end
  local kept = {}
  for _, ids in ipairs({ passive_graph.connected(taken, hero.data.style), passive_graph.missing(taken) }) do
    for _, id in ipairs(ids) do
      kept[id] = true
    end
  end
  hero.data.passives = kept
end

exile.migrate("1.1.0", function()
  for _, hero in ipairs(exile.heroes()) do
    -- A hero was whatever its weapon made it, and now keeps that as its class.
    local weapon = hero:items("weapon")[1]
    local is_unknown = weapon and not weapon.definition
    hero.data.style = is_unknown and hero.data.style or character.style(hero).id
    keep_forms(hero)
    keep_picks(hero)
    refund_cut_off_passives(hero)
  end
  for _, zone in ipairs(exile.zones()) do
    for _, monster in ipairs(zone:entities({ kind = "monster", friendly = true, alive = true })) do
      local master = monster.data.master
      if master and master.valid then
        monster:set_master(master)
        monster.data.master, monster.data.seconds_left = nil, MINION_SECONDS
      elseif master then
        monster:remove()
      end
    end
  end
end)
