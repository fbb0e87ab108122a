/** Every colour is one of dsh's own, so the form follows its theme. */
export const STYLES = `
.dks{display:flex;flex-direction:column;color:var(--dsw-alias-label-primary);font-size:14px;line-height:22px;overflow-wrap:anywhere}
.dks h2{margin:0 0 4px;font-size:18px;font-weight:600}
.dks p{margin:0;font-size:12px;line-height:18px;color:var(--dsw-alias-label-tertiary)}
.dks p[role=alert]{color:var(--dsw-alias-state-error-primary)}
.dks-field{display:flex;flex-direction:column;gap:6px;padding:14px 0;border-bottom:1px solid var(--dsw-alias-border-l2)}
.dks-line{display:flex;align-items:center;gap:12px}
.dks-line>:first-child{flex:1;min-width:0}
.dks-foot{position:sticky;bottom:0;padding:12px 0;background:var(--dsw-alias-bg-layer-2);box-shadow:0 32px var(--dsw-alias-bg-layer-2)}
.dks :is(input:not([type=checkbox]),select,textarea){box-sizing:border-box;width:100%;min-height:32px;padding:4px 10px;color:inherit;font:inherit;border:1px solid var(--dsw-alias-border-l2);border-radius:8px;background:var(--dsw-alias-bg-layer-1)}
.dks .dks-line>select.dks-short{flex:none;width:120px}
.dks textarea{min-height:54px;resize:vertical;field-sizing:content;font-family:var(--ds-font-family-code);font-size:13px}
.dks input[type=checkbox]{align-self:flex-start;width:16px;height:16px;margin:0;accent-color:var(--dsw-alias-brand-primary)}
.dks :is(input,select,textarea):focus{border-color:var(--dsw-alias-brand-primary);outline:none}
.dks input[type=checkbox]:focus-visible{outline:2px solid var(--dsw-alias-brand-primary)}
.dks ::placeholder{color:var(--dsw-alias-label-tertiary)}
.dks button{flex:none;padding:0;border:0;background:none;color:var(--dsw-alias-label-secondary);font:inherit;font-size:12px;cursor:pointer}
.dks button[type=submit]{height:32px;padding:0 16px;border-radius:16px;font-size:14px;background:var(--dsw-alias-button-primary-fill);color:var(--dsw-alias-label-primary-foreground)}
.dks button:disabled{opacity:.4;cursor:default}
body[data-ds-dark-theme] .dks{color-scheme:dark}
`
