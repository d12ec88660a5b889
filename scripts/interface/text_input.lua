-- Editing a line of text that the player types.

local text_input = {}

---@param text string
---@param typed string[]
---@param max_length integer In characters.
---@return string text
---@return boolean is_entered
function text_input.edit(text, typed, max_length)
  for _, piece in ipairs(typed) do
    if piece == "enter" or piece == "kp_enter" then
      return text, true
    elseif piece == "backspace" and text ~= "" then
      text = text:sub(1, utf8.offset(text, -1) - 1)
    elseif (piece == "copy" or piece == "cut") and text ~= "" then
      ui.copy(text)
      if piece == "cut" then
        text = ""
      end
    elseif utf8.len(piece) == 1 and utf8.len(text) < max_length then
      text = text .. piece
    end
  end
  return text, false
end

---@param view exile.Summary
---@return string
function text_input.caret(view)
  return view.time % 1 < 0.5 and "|" or " "
end

return text_input
