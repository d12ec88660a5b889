-- The hero's numbers by group, as the rules have published them.

local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local defs = require("lib.defs")
local effects = require("interface.hud.effects")
local layout = require("interface.kit.layout")
local modifiers = require("lib.modifiers")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local sources = require("interface.panels.sources")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local GROUPS = {
  { id = "offence", name = "Offence" },
  { id = "defence", name = "Defence" },
  { id = "recovery", name = "Life and mana" },
  { id = "other", name = "Other" },
}

---A row with no value is a sentence.
---@alias base.SheetRow { name: string, value: string?, color: string?, share: number?, stat: string?, skill: string? }

---@param share number
---@return string
local function percent(share)
  return math.floor(share * 100 + 0.5) .. "%"
end

---@param numbers base.Numbers
---@return base.SheetRow[]
local function resistance_rows(numbers)
  local rows = {}
  for id, share in exile.sorted_pairs(numbers.resisted) do
    local damage_type = defs.find("damage_type", id)
    local uncapped = numbers.uncapped[id]
    local value = ("%s of at most %s"):format(percent(uncapped or share), percent(numbers.cap))
    local name = damage_type.resistance and exile.get.stat(damage_type.resistance).name
      or "Physical damage reduction here"
    table.insert(rows, damage_type.resistance and #rows + 1 or 1, {
      name = name,
      value = value,
      color = damage_type.color,
      share = share / numbers.cap,
      stat = damage_type.resistance or "base:armour",
    })
  end
  return rows
end

---@param view exile.Summary
---@return table<string, base.SheetRow[]>
local function rows_by_group(view)
  ---@type base.Numbers
  local numbers = view.shown.base_numbers
  local groups = { offence = {}, defence = resistance_rows(numbers), other = {} }
  groups.recovery =
    { { name = "Maximum life", value = tostring(math.ceil(view.hero.max_life)), stat = "base:life" } }
  for _, slot in ipairs(view.slots) do
    local damage = slot.skill and numbers.skills[slot.skill] and numbers.skills[slot.skill].hit
    if damage then
      local skill = exile.get.skill(slot.skill)
      table.insert(groups.offence, {
        name = skill.name,
        value = math.floor(damage + 0.5) .. " damage",
        color = skill.color,
        skill = skill.id,
      })
    end
  end
  local class = defs.find("style", view.shown.base_sheet.class)
  local pool = class and defs.find("pool", class.pool)
  if pool and pool.about ~= "" then
    table.insert(groups.other, { name = pool.name .. ": " .. pool.about, color = pool.color })
  end
  for id, value in exile.sorted_pairs(numbers.totals) do
    local stat = defs.find("stat", id)
    if stat and stat.about and value > 0 then
      table.insert(groups.other, { name = stat.about, color = theme.RARITY.unique })
    elseif stat and not stat.about and modifiers.round(value) ~= 0 then
      local format = (stat.unit == "" or stat.label) and "%.10g%s" or "%+.10g%s"
      table.insert(groups[stat.group], {
        name = stat.label or stat.name,
        value = format:format(modifiers.round(value), stat.unit),
        stat = id,
      })
    end
  end
  for _, effect in ipairs(effects.marked(view.hero.effects)) do
    for _, line in ipairs(cards.effect_lines(effect, view.hero.effects[effect.id])) do
      table.insert(groups.other, { name = effect.name .. ": " .. line, color = effect.mark })
    end
  end
  return groups
end

---The row that a finger has tapped, whose sources show until the next tap.
---@type base.SheetRow?
local tapped = nil

---@param view exile.Summary
---@param row base.SheetRow
---@return base.Card
local function sources_card(view, row)
  return sources.card(view, row.name, row.skill and "skill" or "stat", row.skill or row.stat --[[@as string]])
end

---@param view exile.Summary
---@param next_row fun(height: number): base.Box
---@param width number
---@param row base.SheetRow
---@param index integer
local function draw_row(view, next_row, width, row, index)
  local look = { size = 13, color = row.color }
  if not row.value then
    text.paragraph(layout.inset(next_row(text.height(row.name, width - 16, look) + 4), 8, 2), row.name, look)
    return
  end
  local box = next_row(layout.target(math.floor(21 * screen.text_scale)))
  if screen.is_touch and ui.is_clicked(box) then
    tapped = row
  elseif not screen.is_touch and ui.is_hovered(box) then
    tooltip.show(box, sources_card(view, row))
  end
  local name, value = unpack(
    layout.columns(layout.inset(box, 8, 0), { "*", ui.text_width(row.value, 13 * screen.text_scale) + 1 })
  )
  skin.fill(box, { color = index % 2 == 1 and "#ffffff0b" or nil })
  if row.share and row.share > 0 then
    local bar = layout.box(box.x, box.y + 1, box.width * math.min(row.share, 1), box.height - 2)
    skin.fill(bar, {
      color = theme.with_alpha(row.color or "", 0.06),
      fade = theme.with_alpha(row.color or "", 0.3),
      sideways = true,
    })
  end
  text.label(
    name,
    ui.capitalize(ui.translate(row.name)),
    { size = 13, color = row.color or "#c8bfae", literal = true }
  )
  text.label(
    value,
    row.value,
    { size = 13, align = "right", color = row.share and row.share >= 1 and theme.GOOD or "#fff4dc" }
  )
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local style = defs.find("style", sheet.class)
  local header, body = unpack(layout.rows(box, { 40, "*" }, 4))
  local name, level = unpack(layout.columns(layout.inset(header, 10, 0), 2))
  skin.inset(header)
  text.heading(name, view.hero.name, { size = 20, literal = true })
  text.label(
    level,
    "Level " .. sheet.level .. " " .. (style and style.name or "?"),
    { align = "right", face = "display" }
  )
  if tapped and screen.is_touch then
    local card, back = unpack(layout.rows(body, { "*", layout.FINGER }))
    tooltip.draw_card(card, sources_card(view, tapped))
    tapped = not buttons.button(back, "Back") and tapped or nil
    return
  end
  local groups = rows_by_group(view)
  local columns = layout.columns(body, box.width > 600 and 2 or 1, 12)
  for place, column in ipairs(columns) do
    scroll.stack("sheet_" .. place, column, function(next_row, width)
      for index, group in ipairs(GROUPS) do
        if groups[group.id][1] and (#columns == 1 or place == ((index == 1 or index == 4) and 1 or 2)) then
          text.heading(layout.inset(next_row(30), 6, 4), group.name, { size = 15 })
          skin.divider(next_row(3))
          for number, row in ipairs(groups[group.id]) do
            draw_row(view, next_row, width, row, number)
          end
        end
      end
    end)
  end
end
