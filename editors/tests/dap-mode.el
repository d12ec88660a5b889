;;; dap-mode.el --- Debugs a mod with dap-mode, and prints what it sees  -*- lexical-binding: t -*-

(package-initialize)
(require 'dap-mode)
(require 'dap-ui)

(defvar stops 0)
(add-hook 'dap-stack-frame-changed-hook
          (lambda (session) (when (dap--debug-session-active-frame session) (setq stops (1+ stops)))))

(defun frame () (dap--debug-session-active-frame (dap--cur-session)))

(defun evaluate (code)
  (gethash "result" (dap-request (dap--cur-session) "evaluate" :expression code :frameId (gethash "id" (frame)))))

(defun stop-after (action)
  "Calls ACTION, waits for a stop, and prints its line and the local `seconds'."
  (let ((before stops))
    (funcall action)
    (while (= stops before) (accept-process-output nil 0.1))
    (princ (format "%d %s\n" (gethash "line" (frame)) (evaluate "seconds")))))

(dap-register-debug-provider
 "freeexile" (lambda (settings) (plist-put settings :dap-server-path (list (getenv "FREEEXILE") "debug"))))

(find-file (getenv "SCRIPT"))
(forward-line (1- (string-to-number (getenv "LINE"))))
(dap-breakpoint-add)
(stop-after
 (lambda () (dap-debug (list :type "freeexile" :request "launch" :name "bank" :args (json-parse-string (getenv "ARGS"))))))
(stop-after (lambda () (dap-next (dap--cur-session))))
(stop-after (lambda () (princ (concat (evaluate "who exile.state.coins") "\n"))))
(dap-disconnect (dap--cur-session))
