-- The hero's five skills with their sockets, and beside them what can be chosen for the one that was clicked. On a
-- narrow screen the choices take the place of the skills.

local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local defs = require("lib.defs")
local draw_code = require("interface.panels.skills.code")
local draw_mastery = require("interface.panels.skills.mastery")
local layout = require("interface.kit.layout")
local pickers = require("interface.panels.skills.pickers")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local slots = require("interface.hud.slots")
local styles = require("hero.styles")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local waiting = require("interface.panels.skills.waiting")
local window = require("interface.kit.window")

local MIN_WIDTH_FOR_TWO, BAR_WIDTH = 760, 430
local ROW_HEIGHT, MIN_ROW_HEIGHT = 92, 62
-- More sockets than this are paged.
local MAX_SOCKETS_SHOWN = 3

---What is being chosen: a slot's skill, the support in one of its sockets, or something on a page of its own.
---@type { slot: integer?, socket: string?, page: ("mastery"|"code")? }?
local target = nil

---@param wanted { slot: integer?, socket: string?, page: string? }?
local function choose(wanted)
  target = wanted
  scroll.reset("skill_choices")
end

---@param sheet base.Sheet
---@param box base.Box
---@param slot integer
---@param socket exile.Socket
local function draw_socket(sheet, box, slot, socket)
  local skill = sheet.bar[slot]
  local is_open = skill and socket.level <= sheet.level
  ---@type exile.Support?
  local support = is_open and defs.find("support", (sheet.links[skill] or {})[socket.id]) or nil
  local is_working = support and waiting.works(sheet, skill --[[@as string]], support.id)
  skin.fill(box, { color = "#060508e0" })
  if support then
    skin.icon(layout.inset(box, 3), support.icon or "skin_gem", not is_working and "#706868" or nil)
  elseif is_open then
    local color = waiting.has_spare_support(sheet, skill --[[@as string]]) and theme.GOOD or "#6e6458"
    text.label(box, "+", { size = 24, align = "center", color = color })
  else
    skin.icon(layout.inset(box, box.width * 0.26), "icon_lock", "#80787090")
  end
  skin.socket(box, not is_open and "#807870" or nil)
  if target and target.slot == slot and target.socket == socket.id then
    skin.border(box, "#ffffff")
  end
  if is_open and ui.is_clicked(box) then
    choose({ slot = slot, socket = socket.id })
  elseif support and ui.is_right_clicked(box) then
    ui.request("base_link", { skill = skill, socket = socket.id })
  elseif support and ui.is_hovered(box) then
    tooltip.show(box, cards.support(support))
  elseif skill and not is_open then
    tooltip.offer(box, { { text = "Unlocks at level " .. socket.level } })
  end
end

---@param view exile.Summary
---@param box base.Box
---@param slot integer
local function draw_slot(view, box, slot)
  ---@type base.Sheet, base.Numbers?
  local sheet, numbers = view.shown.base_sheet, view.shown.base_numbers
  ---@type exile.Skill?
  local skill = defs.find("skill", sheet.bar[slot])
  local side = box.width < 400 and 44 or 48
  local sockets_width = math.min(#styles.sockets(), MAX_SOCKETS_SHOWN) * (side + 4) - 4
  local main, sockets = unpack(layout.columns(layout.inset(box, 7), { "*", sockets_width }, 4))
  local picture, words = unpack(layout.columns(main, { math.min(main.height, 68), "*" }, 8))
  local name, details = unpack(layout.rows(layout.centered(words.width, 46, words), { 26, "*" }, 0))
  local icon = layout.centered(picture.width, picture.width, picture)
  skin.inset(box, target and target.slot == slot and theme.GOLD or nil)
  pickers.draw_icon(icon, skill and skill.icon, skill and skill.color or "#303030")
  local key = layout.box(icon.x + 4, icon.y + icon.height - 16, icon.width - 6, 13)
  text.label(
    key,
    slots.key_label(view, slot),
    { size = 11, color = theme.GOLD, shadow = "outline", literal = true }
  )
  text.heading(
    name,
    skill and skill.name or "Empty slot",
    { size = 16, color = skill and skill.color or theme.DIM }
  )
  local hit = skill and numbers and numbers.skills[skill.id] and numbers.skills[skill.id].hit
  if hit then
    text.label(details, math.floor(hit + 0.5) .. " damage", { size = 13, color = "#c8bfae" })
  end
  if ui.is_clicked(main) then
    choose({ slot = slot })
  elseif skill and ui.is_hovered(main) then
    tooltip.show(box, cards.skill(skill, numbers, sheet.linked[skill.id]))
  end
  local row = layout.centered(sockets.width, side, sockets)
  buttons.paged_row("sockets_" .. slot, row, styles.sockets(), 44, function(cell, socket)
    draw_socket(sheet, cell, slot, socket)
  end)
end

---@param view exile.Summary
---@param box base.Box
local function draw_bar(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local rows, footer = unpack(layout.rows(box, { "*", layout.target(38) }))
  local height =
    math.max(math.min(math.floor((rows.height + 4) / styles.SLOT_COUNT) - 4, ROW_HEIGHT), MIN_ROW_HEIGHT)
  scroll.list("skills", rows, styles.SLOT_COUNT, { height = height }, function(row, slot)
    draw_slot(view, row, slot)
  end)
  local calling, code = unpack(layout.columns(footer, { "3*", "2*" }))
  local mastery, page = defs.find("mastery", sheet.mastery), target and target.page
  local look = {
    icon = mastery and mastery.icon,
    selected = page == "mastery",
    color = waiting.has_mastery_choice(sheet) and theme.GOOD or nil,
  }
  if buttons.button(calling, mastery and mastery.name or "Mastery", look) then
    choose({ page = "mastery" })
  elseif buttons.button(code, "Build code", { selected = page == "code" }) then
    choose({ page = "code" })
  end
end

---Returns whether a choice was made.
---@param view exile.Summary
---@param box base.Box
---@return boolean?
local function draw_choices(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local wanted = target or {}
  if wanted.page then
    (wanted.page == "code" and draw_code or draw_mastery)(view, box)
    return false
  elseif wanted.socket and sheet.bar[wanted.slot] then
    return pickers.supports(sheet, box, sheet.bar[wanted.slot] --[[@as string]], wanted.socket)
  end
  return pickers.skills(sheet, box, wanted.slot or 1)
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  waiting.mark_seen(view.shown.base_sheet)
  if box.width >= MIN_WIDTH_FOR_TWO then
    target = target or { slot = 1 }
    local bar, choices = unpack(layout.columns(box, { math.min(BAR_WIDTH, box.width / 2), "*" }, 10))
    draw_bar(view, bar)
    draw_choices(view, choices)
  elseif target then
    local choices, back = unpack(layout.rows(box, { "*", layout.target(34) }))
    local is_done = draw_choices(view, choices)
    if
      buttons.button(back, "Back")
      or is_done
      or window.is_dismissed("skill_choices") and not screen.is_touch
    then
      choose(nil)
    end
  else
    draw_bar(view, box)
  end
end
