export const REPORT_PATH = '/accessibility/conformance'

export const OPENACR_PATH = `${REPORT_PATH}/openacr.yaml`
