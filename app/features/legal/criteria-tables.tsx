import { Fragment } from 'react'
import { criteria, methods } from '~/content/wcag-criteria'
import { Table } from '~/ui/elements/table'

export function CriteriaTables() {
  return Object.entries(criteria).map(([principle, rows]) => (
    <Fragment key={principle}>
      <h3>{principle}</h3>
      <Table caption={`${principle}: the criteria and how each is checked`}>
        <thead>
          <tr>
            <th scope="col">Criterion</th>
            <th scope="col">Level</th>
            <th scope="col">How it is checked</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([number, name, level, ...checks]) => (
            <tr key={number}>
              <th scope="row" className="w-1/2 font-medium">
                {number} {name}
              </th>
              <td>{level}</td>
              <td>{checks.map((check) => methods[check]).join('. ')}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Fragment>
  ))
}
