-- What a dead hero's player sees: what killed the hero, and the way on.

local buttons = require("interface.kit.buttons")
local defs = require("lib.defs")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local SECONDS_FADING = 1.2
local WOUND_HEIGHT = 22

---@type number?
local died_at = nil

---@param box base.Box
---@param wounds base.Wound[]
local function draw_recap(box, wounds)
  skin.inset(box, "#a05048")
  for index, row in ipairs(layout.rows(layout.inset(box, 12, 7), #wounds, 0)) do
    local wound = wounds[index]
    local skill, damage_type = defs.find("skill", wound.skill), defs.find("damage_type", wound.damage_type)
    local cause, hits, amount = unpack(layout.columns(row, { "*", 56, 110 }))
    local how = skill and skill.name or "Damage over time"
    text.label(
      cause,
      wound.source and wound.source .. ": " .. how or skill and how or "Terrain",
      { size = 13 }
    )
    text.label(
      hits,
      exile.plural(wound.hits, "{1} hit", "{1} hits"),
      { size = 12, align = "right", color = theme.DIM }
    )
    local sum = math.ceil(wound.amount) .. (damage_type and " " .. damage_type.name or "")
    text.label(amount, sum, { size = 13, align = "right", color = damage_type and damage_type.color })
  end
end

---The first button is also the use key's, unless it cannot be undone.
---@param view exile.Summary
---@param box base.Box
---@param death table
local function draw_buttons(view, box, death)
  local choices = { { "Rise at home", "rise" } }
  if death.has_fallen then
    choices = { { "Save and go to title" }, { "Go on as an ordinary exile", "base_go_on" } }
  elseif death.must_retry then
    choices = { { "Try again", "base_retry" } }
  elseif death.can_retry then
    local label = death.portals
      and exile.plural(death.portals, "Try again ({1} portal)", "Try again ({1} portals)")
    table.insert(choices, 1, { label or "Try again", "base_retry" })
  end
  for index, cell in ipairs(layout.columns(layout.centered(230 * #choices, box.height, box), #choices)) do
    local label, request = unpack(choices[index])
    local is_pressed = index == 1 and request and view.pressed["base:use"] and not state.open.screen
    if buttons.button(cell, label, { selected = index == 1, size = 16 }) or is_pressed then
      if request then
        ui.request(request)
      else
        ui.leave_game()
      end
    end
  end
end

---@param view exile.Summary
return function(view)
  local death = view.shown.base_death
  died_at = view.hero.life <= 0 and (died_at or view.time) or nil
  if not (death and died_at) then
    return
  end
  local alpha = math.min((view.time - died_at) / SECONDS_FADING, 1)
  local wounds, party = death.wounds or {}, not death.has_fallen and view.shown.base_party
  local tracks = {
    screen.is_short and 46 or 64,
    14,
    24,
    wounds[1] and #wounds * WOUND_HEIGHT + 14 or 0,
    20,
    layout.target(40),
    party and 30 or 0,
  }
  local height = 0
  for _, track in ipairs(tracks) do
    height = height + track + 6
  end
  local title, divider, killer, recap, cost, button, friend =
    unpack(layout.rows(layout.centered(460, height, layout.inset(layout.screen(), 8)), tracks))
  ui.focus()
  ui.opacity(alpha)
  skin.backdrop("#140204c8")
  text.heading(
    title,
    death.has_fallen and "You have fallen" or "You have died",
    { size = title.height * 0.75, color = "#ff6050", fade = "#801010", align = "center", shadow = "outline" }
  )
  skin.divider(divider, true)
  -- A player who is still pressing buttons must not miss this screen.
  if alpha < 1 then
    return
  end
  text.heading(killer, death.killer and "Slain by " .. death.killer or "", { align = "center" })
  if wounds[1] then
    draw_recap(recap, wounds)
  end
  local price = death.has_fallen and "This hardcore exile is kept as it fell." or death.cost or ""
  text.label(cost, price, { align = "center", color = "#c8bfae" })
  if party then
    local words, bar = unpack(layout.rows(friend, { "*", 6 }, 2))
    local hint = view.shown.base_tended and "A friend is reviving you"
      or "A friend who stands by you can revive you here"
    text.label(words, hint, { align = "center" })
    skin.bar(
      layout.centered(240, 6, bar),
      view.shown.base_tended or 0,
      { color = theme.GOOD, fade = "#30a060" }
    )
  end
  draw_buttons(view, button, death)
end
