-- The lists from which a skill or a support is chosen.

local cards = require("interface.cards")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local styles = require("hero.styles")
local tables = require("lib.tables")
local tags = require("combat.tags")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local waiting = require("interface.panels.skills.waiting")

local ICON_SIZE, PADDING, NAME_HEIGHT = 48, 6, 20
local MIN_COLUMN_WIDTH = 330

---@class base.PickerEntry
---@field name string
---@field about string # Already translated.
---@field icon string?
---@field color string
---@field note string? # What stands after its name.
---@field is_locked boolean?
---@field is_chosen boolean?
---@field card (fun(): base.Card)?
---@field pick fun()

---@alias base.PickerGroup { name: string, [integer]: base.PickerEntry }

local pickers = {}

---@param box base.Box
---@param icon string?
---@param color string
---@param is_dim boolean?
function pickers.draw_icon(box, icon, color, is_dim)
  skin.fill(box, { color = "#0c0a0e", fade = theme.mix("#0c0a0e", color, is_dim and 0.08 or 0.32) })
  if icon then
    skin.icon(layout.inset(box, 3), icon, is_dim and "#787070" or nil)
  end
  skin.socket(box)
end

---@param entry base.PickerEntry
---@return base.TextLook
local function about_look(entry)
  return { size = 12, color = entry.is_locked and "#8a8278" or "#c8bfae", literal = true }
end

---Returns whether it was picked.
---@param box base.Box
---@param entry base.PickerEntry
---@return boolean
local function draw_entry(box, entry)
  local is_hovered = ui.is_hovered(box)
  local picture, words = unpack(layout.columns(layout.inset(box, PADDING), { ICON_SIZE, "*" }, 8))
  local title, about = unpack(layout.rows(words, { NAME_HEIGHT, "*" }, 0))
  local name, note = unpack(layout.columns(title, { "*", entry.note and 84 or 0 }))
  skin.inset(box, entry.is_chosen and theme.GOLD or is_hovered and not entry.is_locked and "#b8a888" or nil)
  if entry.is_chosen then
    skin.fill(
      layout.inset(box, 3),
      { color = theme.with_alpha(entry.color, 0.16), fade = "#00000000", sideways = true }
    )
  end
  pickers.draw_icon(layout.centered(ICON_SIZE, ICON_SIZE, picture), entry.icon, entry.color, entry.is_locked)
  text.heading(name, entry.name, { size = 14, color = entry.is_locked and theme.DIM or entry.color })
  if entry.note then
    text.label(
      note,
      entry.note,
      { size = 11, align = "right", color = entry.is_locked and theme.DIM or theme.GOLD }
    )
  end
  text.paragraph(about, entry.about, about_look(entry))
  if is_hovered and entry.card then
    tooltip.show(box, entry.card())
  end
  if not entry.is_locked and ui.is_clicked(box) then
    entry.pick()
    return true
  end
  return false
end

---Draws groups of entries, each under its name. Returns whether one was picked.
---@param box base.Box
---@param groups base.PickerGroup[]
---@return boolean
function pickers.list(box, groups)
  local is_picked = false
  scroll.stack("skill_choices", box, function(next_row, width)
    local columns = math.max(math.floor(width / MIN_COLUMN_WIDTH), 1)
    local text_width = math.floor((width + 4) / columns) - 5 - ICON_SIZE - 8 - 2 * PADDING
    for _, group in ipairs(groups) do
      if group[1] then
        text.heading(layout.inset(next_row(28), 4, 3), group.name, { size = 15 })
      end
      for first = 1, #group, columns do
        local entries, height = { unpack(group, first, math.min(first + columns - 1, #group)) }, ICON_SIZE
        for _, entry in ipairs(entries) do
          height = math.max(height, NAME_HEIGHT + text.height(entry.about, text_width, about_look(entry)))
        end
        local row = next_row(height + 2 * PADDING)
        next_row(4)
        for index, cell in ipairs(layout.overlaps(row, box) and layout.columns(row, columns, 4) or {}) do
          is_picked = entries[index] and draw_entry(cell, entries[index]) or is_picked
        end
      end
    end
  end)
  return is_picked
end

---@param sheet base.Sheet
---@param box base.Box
---@param slot integer
---@return boolean is_picked
function pickers.skills(sheet, box, slot)
  local groups, by_style = {}, {}
  for _, style in ipairs(styles.all()) do
    by_style[style.id] = { name = ("%s skills"):format(style.name) }
    table.insert(groups, style.id == sheet.style and 1 or #groups + 1, by_style[style.id])
  end
  for _, skill in ipairs(styles.active_skills()) do
    local is_locked = skill.level > sheet.level and not sheet.taught[skill.id]
    if styles.can_wield(skill, sheet.style) then
      table.insert(by_style[skill.style], {
        name = skill.name,
        about = ui.translate(skill.about),
        icon = skill.icon,
        color = skill.color,
        note = is_locked and "Level " .. skill.level
          or tables.contains(sheet.bar, skill.id) and "In use"
          or nil,
        is_locked = is_locked,
        is_chosen = sheet.bar[slot] == skill.id,
        card = function()
          return cards.skill(skill)
        end,
        pick = function()
          ui.request("base_pick_skill", { skill = skill.id, slot = slot })
        end,
      })
    end
  end
  return pickers.list(box, groups)
end

---Picking the support that is in the socket takes it out.
---@param sheet base.Sheet
---@param box base.Box
---@param skill string
---@param socket string
---@return boolean is_picked
function pickers.supports(sheet, box, skill, socket)
  local found = { name = ("Supports for %s"):format(exile.get.skill(skill).name) }
  local missing = { name = "Still to be found" }
  for _, support in ipairs(styles.supports()) do
    local is_found = (sheet.supports[support.id] or 0) > 0
    local is_chosen = (sheet.links[skill] or {})[socket] == support.id
    local is_too_high = support.level > sheet.level
    if is_chosen or tags.fits(support, skill) then
      table.insert(is_found and found or missing, {
        name = support.name,
        about = cards.summary(support),
        icon = support.icon,
        color = support.color,
        note = is_chosen and "Take out"
          or is_too_high and "Level " .. support.level
          or is_found and waiting.spare_copies(sheet, support.id) < 1 and "In use"
          or nil,
        is_locked = not is_chosen and (is_too_high or not is_found),
        is_chosen = is_chosen,
        pick = function()
          ui.request(
            "base_link",
            { skill = skill, socket = socket, support = not is_chosen and support.id or nil }
          )
        end,
      })
    end
  end
  return pickers.list(box, { found, missing })
end

return pickers
